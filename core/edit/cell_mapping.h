#pragma once

#include "core/edit/selection.h"

namespace coil {

/// Where each cell of one map goes on another. Resizing, moving, turning, copying and pasting are all this.
class CellMapping {
public:
    /// At first every cell goes nowhere.
    CellMapping(const Surface& from, const Surface& onto);

    /// The one heading becomes the other. Nothing happens if either cell is kNoCell, or is spoken for.
    void send(Pose from, Pose to, bool isMirrored = false);
    /// The cells that something is sent to.
    std::vector<Cell> covered() const;
    /// Carries a level's tiles and pieces over, and leaves floor elsewhere. Returns a line for each piece
    /// that is lost.
    std::vector<std::string> apply(Level& level) const;
    /// The same for a level that must stand by itself: things that name a lost thing are lost too.
    std::vector<std::string> applyWhole(Level& level) const;

private:
    struct Target {
        Cell cell = kNoCell;
        Heading east = Heading::East;
        std::int8_t sense = 1; ///< -1 in a mirror, where right turns become left ones.
    };

    Surface m_onto;
    std::vector<Target> m_targets;
    std::vector<bool> m_isCovered;
};

/// A rectangle of some size, flipped or turned.
class TurnedRectangle {
public:
    TurnedRectangle(int width, int height, FlipOrTurn turn);

    bool isMirrored() const { return m_south != turned(m_east, 1); }
    /// What east becomes.
    Heading east() const { return m_east; }
    MapPoint size() const;
    /// What becomes of a direction.
    MapPoint vector(MapPoint vector) const;
    /// What becomes of a point, counted from the top left before and after.
    MapPoint point(MapPoint point) const;

private:
    MapPoint m_size;
    Heading m_east;
    Heading m_south;
};

} // namespace coil
