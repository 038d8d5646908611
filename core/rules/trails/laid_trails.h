#pragma once

#include "core/match/world.h"
#include "core/scene/discs.h"

namespace coil::rules {

inline bool turnsSquarely(const Entity& body) {
    const auto power = body.as<Figure>(Field::Power);
    return power == Figure::SquareSelf || power == Figure::SquareOthers;
}
/// A fat head is no wider to walls, or a pick-up could kill at once.
inline int radiusAtWalls(const Entity& body) {
    return std::min(body[Field::Value], kTrailRadius);
}

/// The discs of every trail, by cell: each node that stays behind a head. A part of the World, which bots
/// read too.
class LaidTrails {
public:
    struct Disc {
        Place centre;
        int radius = 0;
        int seat = kNoSeat;
        EntityId body = kNoEntity; ///< Of the head that left it.
        Trail::Serial serial = 0;

        bool operator==(const Disc&) const = default;
    };

    explicit LaidTrails(const World& world) : m_discs(world.surface().cellCount()) {}

    /// The angle by which a head turns in one move.
    int turn() const { return m_turn; }
    void setTurn(int angle) { m_turn = angle; }

    bool hasDiscOn(Cell cell) const { return m_discs.newest(cell) != nullptr; }
    /// A disc that a snake's head would touch at a place, so many moves from now. Null if there is none.
    /// Those that it has only just left do not count.
    const Disc* touched(const World& world, const Snake& snake, Place place, int moves = 0) const;

    /// Leaves a disc where the head is.
    void lay(const World& world, const Snake& snake);
    /// Makes all of a body but its head a LaidTrail.
    static void endStretch(World& world, const Snake& snake);
    /// Removes every trail. The heads go on.
    void wipe(World& world);

private:
    CellLists<Disc> m_discs;
    std::vector<Cell> m_cells; ///< Those that have any.
    int m_widest = 0;          ///< The greatest radius among them.
    int m_turn = 0;
};

} // namespace coil::rules
