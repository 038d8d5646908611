#pragma once

#include "core/match/input.h"
#include "core/match/random.h"
#include "core/scene/vocabulary.h"

#include <memory>

namespace coil {

/// How a body's nodes stand on the Board.
enum class Occupancy : std::uint8_t {
    Cells,  ///< Each node fills the cell whose centre it lies on.
    Blocks, ///< Each node is a square one cell wide, and stands on every cell that it touches. See blocks.h.
    None,   ///< Nodes lie anywhere, and are in nobody's way.
};

/// Makes a bot, which gets its own random stream and sees only the World as it is.
using BotFactory = std::unique_ptr<Pilot> (*)(const World& world, Random random);

/// The kind of body that a match's snakes have. The rule that moves them declares it.
struct BodySpec {
    Figure figure = Figure::Snake;
    Steering steering = Steering::Turns;
    Occupancy occupancy = Occupancy::Cells;
    int nodesPerCell = 1; ///< A snake's length and growth count its nodes, of which each move lays one.
    /// The one bot that can play it. Null if the graded bots can, which go for food along the grid.
    BotFactory makeBot = nullptr;
    /// Or else bots of its own, by BotKind::grade.
    std::array<BotFactory, 3> gradedBots{};
    bool isLasting = false; ///< Only the rule that moves it may take nodes away.
};

} // namespace coil
