#pragma once

#include "app/desktop/render/sprites/sprite.h"
#include "core/frame/frame.h"
#include "core/look/skins.h"

#include <ranges>

namespace coil {

/// What the layers of a Picture draw from.
struct DrawContext {
    const IndexedScene& indexed;
    const Frame& frame; ///< It is up to date.
    std::span<const change::Effect> effects;
    double time = 0;       ///< The match's, in ticks.
    float elapsed = 0;     ///< Seconds of real time since the last drawing.
    float seconds = 0;     ///< For idle motion, which runs in a countdown too. 0 with reduced motion.
    bool isCut = false;    ///< Time has jumped, so no effect or animation is carried over.
    bool isPaused = false; ///< As in a paused film.
    bool reducesMotion = false;
    bool marksPeople = false;                   ///< Each person's head gets a ring.
    std::array<const Skin*, kMaxSeats> skins{}; ///< By seat. Null for none.
    bool isSolid = false; ///< Some view shows solids, so Drawing::solids is worth filling.

    const Scene& scene() const { return indexed.scene(); }
    const Surface& surface() const { return scene().surface(); }
    EntityId idOf(const Entity& entity) const {
        return static_cast<EntityId>(&entity - scene().entities().data());
    }
    /// The entities of one kind, in no fixed order.
    auto all(Kind kind) const {
        return indexed.all(kind) |
               std::views::transform([this](EntityId id) -> const Entity& { return scene()[id]; });
    }
    /// Calls `visit(const Entity&)` for each body whose head can be seen, the dying first.
    template <class Visit>
    void forEachHead(Visit visit) const {
        for (const bool dying : {true, false})
            for (const Entity& body : all(Kind::Body))
                if (body.isDying() == dying && !body.trail.empty() &&
                    frame.lighting().shows(body, surface().cellAt(body.place)))
                    visit(body);
    }

    Rgb colourOf(const Entity& entity) const { return coil::colourOf(entity, frame.seatColours()); }
    /// A body's colour as it pulses or flashes.
    Rgb litColourOf(const Entity& body) const {
        const Rgb own = colourOf(body);
        const std::array colours{own, own.lightened(), kUntinted, Rgb{50, 52, 60}};
        return colours[static_cast<int>(highlightOf(body, scene().tick()))];
    }

    /// Negative before the tick.
    float secondsSince(Tick tick) const { return static_cast<float>((time - tick) / kTicksPerSecond); }
    /// Idle motion from -1 to 1, at radians a second. Things at different spots are out of step.
    float sway(const Spot& spot, float speed) const {
        return seconds == 0 ? 0 : std::sin(seconds * speed + spot.at.x() * 1.7F + spot.at.y() * 2.3F);
    }
};

} // namespace coil
