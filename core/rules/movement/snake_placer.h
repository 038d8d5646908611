#pragma once

#include "core/match/world.h"

#include <functional>

namespace coil::rules {

extern const Setting kStartLength;

/// Finds room for new snakes. A body lies straight behind its head; what does not fit there grows out later.
class SnakePlacer {
public:
    /// Whether a body, given head first, may be laid.
    using Filter = std::function<bool(std::span<const Pose>)>;

    explicit SnakePlacer(const RuleContext& context);

    /// At the seat's start if the level has one that is open, and else anywhere. Null when no cell is free.
    Snake* spawnAtStart(World& world, int seat);
    /// The same, but for a seat without a start it finds a head's place for which `roomAt` is at least
    /// `wanted`, or else as near to that as it can.
    Snake* spawnWithRoom(World& world, int seat, int wanted, const std::function<int(Place)>& roomAt);
    /// Out of the way of other heads and with a clear run ahead. Null when there is no such place just now.
    Snake* spawnSafely(World& world, int seat, const Filter& filter = {});

private:
    struct Site {
        Pose head;
        int run = -1; ///< Clear cells ahead.
        int room = 0; ///< Cells for the body.
    };

    void avoidLane(const Board& board, Pose head, int length);
    bool isClear(const Board& board, Cell cell) const;
    Site measureSite(const World& world, Pose head);
    Site findSite(const World& world, const Filter& filter = {});
    Snake* spawnSnake(World& world, int seat, Pose head);

    int m_length;
    Random m_random;
    std::vector<Cell> m_avoided;
    std::vector<Pose> m_body; ///< Of the site surveyed last, head first.
};

} // namespace coil::rules
