#pragma once

#include "core/look/model.h"
#include "core/look/palette.h"

#include <string_view>

namespace coil {

/// How the nodes behind a body's head are drawn.
enum class BodyShape : std::uint8_t {
    Beads,  ///< A string of its `bead` sprite.
    Tube,   ///< A rounded tube along the grid, in its seat's colour and pattern.
    Ribbon, ///< Straight strips of overlapping blocks.
    Spine,  ///< Vertebrae in flame.
    Trail,  ///< A line of light, whose radius is the body's Value.
};

/// How the minimap shows a figure.
enum class MapMark : std::uint8_t { Dot, CellsOnly, House, Fort, None };

/// All that the window, the minimap and the LEDs need in order to draw one Figure. Sprites are named by their
/// paths in `resources/art`, and icons by theirs in `resources/icons`, less the suffix.
struct FigureLook {
    Figure figure = {};
    std::string_view name;
    /// Its seat's, a fixed one, or one that its fields choose.
    std::variant<std::monostate, Rgb, Rgb (*)(const Entity&)> colour;

    std::string_view sprite = "block"; ///< Of a body, its head, which faces east and takes its colour.
    float size = 1;                    ///< The sprite's side, in cells.
    float glow = 0;                    ///< The strength of a halo in its colour, up to 1.
    bool turns = false;            ///< Its sprite faces east and turns with it, and does not stay upright.
    bool hasOwnLayer = false;      ///< One of the Picture's layers draws it, and the general ones do not.
    std::string_view eyes;         ///< Of a body or a monster.
    std::string_view startledEyes; ///< They replace those while a body dies or a monster is alerted.
    std::string_view tongue;       ///< It flicks out of a body's head now and then.
    float hover = 0;               ///< Cells that a monster drifts up and down.
    float rock = 0;                ///< Radians that a monster rocks in each step.

    BodyShape shape = BodyShape::Beads;
    std::string_view bead = "racer_bead";
    int nodesPerCell = 1;

    /// For an item or a monster, a bit for each of eight beats, set where its LED dips.
    std::uint8_t dips = 0b10101010;
    /// The LED of a prop or an actor, if it is not steady.
    Rgb (*led)(const Entity&, Tick now) = nullptr;
    bool takesCell = true; ///< False for a prop that is not to cover the ground of the cell that it is on.

    MapMark mapMark = MapMark::Dot;
    std::string_view icon = "check"; ///< For the interface, as where it is a goal or an ability.
    Model model = Model::Token;      ///< In a solid view. Of a body, its head.

    std::string_view eyesWhen(bool isStartled) const {
        return isStartled && !startledEyes.empty() ? startledEyes : eyes;
    }
};

/// In the order of Figure.
extern const std::array<FigureLook, static_cast<int>(Figure::Count)> kFigureLooks;

inline const FigureLook& lookOf(Figure figure) {
    return kFigureLooks[static_cast<int>(figure)];
}
inline const FigureLook& lookOf(const Entity& entity) {
    return lookOf(entity.figure());
}
/// The item that gave a body its Power.
inline Entity powerOf(const Entity& body) {
    return Entity{.kind = Kind::Item}.with(Field::Figure, body[Field::Power]);
}
inline bool hasShape(const Entity& entity, BodyShape shape) {
    return entity.kind == Kind::Body && lookOf(entity).shape == shape;
}

/// How fast a body moves.
inline int cellsPerSecond(const Entity& body) {
    const Instant perCell = Instant{body[Field::Period]} * lookOf(body).nodesPerCell;
    return perCell > 0 ? static_cast<int>((kInstantsPerSecond + perCell / 2) / perCell) : 0;
}

/// The colour that stands for an entity where there is room for only one.
inline Rgb colourOf(const Entity& entity, const SeatColours& seats = {}) {
    if (entity[Field::Tint] != 0)
        return currentPalette().tints[entity[Field::Tint] - 1];
    const auto& colour = lookOf(entity).colour;
    if (std::holds_alternative<std::monostate>(colour))
        return seats[entity.seat()];
    const Rgb* fixed = std::get_if<Rgb>(&colour);
    return fixed ? *fixed : std::get<2>(colour)(entity);
}

} // namespace coil
