#pragma once

#include "core/frame/banner.h"
#include "core/frame/decals.h"
#include "core/look/blinking.h"
#include "core/look/figures.h"
#include "core/look/fire_spread.h"
#include "core/look/lighting.h"

#include <map>
#include <tuple>

// The layers of a Frame. Each has two functions. update() adds the cells that may look different to
// `changed`, beyond those that the scene lists. draw() sets the pixel of a cell, or returns false to let the
// next show. An optional<Rgb> in its place would be copied through memory, which slows a busy tick by a
// sixth.

namespace coil {

/// What layers draw from.
struct PixelContext {
    const IndexedScene& indexed;
    const Scene& scene;
    const Lighting& lighting;
    const Banner& banner;
    const SeatColours& seats;
    Tick drawnAt; ///< The scene's tick at the last update.
};

using TopMark = std::optional<IndexedScene::Mark>;

/// The mark that shows on a cell: a monster above a living body, above a dying one, above items, above props.
/// What the dark hides has none.
TopMark topMarkAt(const IndexedScene& scene, const Lighting& lighting, Cell cell);

/// Actors, which leave no marks on cells.
class ActorLayer {
public:
    void update(const PixelContext& context, std::vector<Cell>& changed);
    bool draw(const PixelContext& context, Cell cell, const TopMark& mark, Rgb& pixel) const;

private:
    Decals m_actors;
    std::vector<Decal> m_decals; ///< Scratch space.
};

/// The flames along each spine, the fire inside loops, and the buildings that it burns.
class FireLayer {
public:
    void update(const PixelContext& context, std::vector<Cell>& changed);
    bool draw(const PixelContext& context, Cell cell, const TopMark& mark, Rgb& pixel) const;

    const FireSpread& fires() const { return m_fires; }

private:
    void showBuildings(const IndexedScene& scene, std::vector<Cell>& changed);
    void showFlames(const PixelContext& context, std::vector<Cell>& changed);

    FireSpread m_fires;
    Decals m_buildings;
    std::vector<Decal> m_decals; ///< Scratch space.
    std::vector<Rgb> m_flames;   ///< By the id of a body with a spine.
};

/// Bodies, monsters, items and props, as their rows describe them.
struct MarkLayer {
    static void update(const PixelContext& context, std::vector<Cell>& changed);
    static bool draw(const PixelContext& context, Cell cell, const TopMark& mark, Rgb& pixel);
};

/// The floor beside a fat trail, which is wider than the cells that its nodes lie on.
class FatTrailLayer {
public:
    void update(const PixelContext& context, std::vector<Cell>& changed);
    bool draw(const PixelContext& context, Cell cell, const TopMark& mark, Rgb& pixel) const;

private:
    bool m_hasAny = false;
};

/// Floor that does something, such as ice or spikes. Each has a colour, and most have a rhythm or a pattern.
class FloorLayer {
public:
    void update(const PixelContext& context, std::vector<Cell>& changed);
    static bool draw(const PixelContext& context, Cell cell, const TopMark& mark, Rgb& pixel);

private:
    std::vector<Cell> m_rhythmic; ///< Cells whose light changes with time, or once did.
    std::vector<bool> m_isListed;
};

/// The lit floor that lies in a monster's cone of sight.
class SightLayer {
public:
    struct Gaze {
        Cell eye = kNoCell;
        Cone cone;
        int range = 0;
        std::vector<SeenCell> cells; ///< Floor only.
    };

    void update(const PixelContext& context, std::vector<Cell>& changed);
    bool draw(const PixelContext& context, Cell cell, const TopMark& mark, Rgb& pixel) const;

    const std::map<EntityId, Gaze>& gazes() const { return m_gazes; }

private:
    void count(const Gaze& gaze, int change, std::vector<Cell>& changed);

    std::map<EntityId, Gaze> m_gazes;
    std::vector<std::uint16_t> m_watchers; ///< By cell; empty until there has been a cone.
};

/// The ground of a dark scene: warm in the light, dim blue on the remembered map, and black elsewhere.
struct LightLayer {
    static void update(const PixelContext& /*context*/, std::vector<Cell>& /*changed*/) {}
    static bool draw(const PixelContext& context, Cell cell, const TopMark& mark, Rgb& pixel);
};

/// From the top down. Under them lie the tiles and the banner.
using FrameLayers =
    std::tuple<ActorLayer, FireLayer, MarkLayer, FatTrailLayer, SightLayer, FloorLayer, LightLayer>;

} // namespace coil
