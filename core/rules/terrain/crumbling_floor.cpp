#include "core/rules/terrain/covered_cells.h"
#include "core/rules/terrain/floor_rules.h"

namespace coil::rules {
namespace {

/// A seat's pits close again when it gets a new snake, so that one lost life does not spoil the next.
class CrumblingFloor : public Rule {
public:
    void onRound(World& world) override {
        for (std::vector<Cell>& pits : m_pits)
            close(world, pits);
    }

    void onSnakeSpawned(World& world, Snake& snake) override {
        m_covered.follow(world, snake);
        if (snake.seat != kNoSeat)
            close(world, m_pits[snake.seat + 1]);
    }

    void afterMoves(World& world) override {
        m_covered.update(world);
        for (const auto [cell, seat] : m_covered.left()) {
            m_pits[seat + 1].push_back(cell);
            world.setTile(cell, Tile::Pit);
            world.cue(Cue::Crumbled, seat, 0, world.surface().placeOf({cell}));
        }
    }

private:
    static void close(World& world, std::vector<Cell>& pits) {
        for (const Cell cell : std::exchange(pits, {}))
            world.setTile(cell, Tile::Crumbling);
    }

    CoveredCells m_covered{[](Tile tile) { return tile == Tile::Crumbling; }};
    std::array<std::vector<Cell>, kMaxSeats + 1> m_pits; ///< By the seat that made them, plus one.
};

} // namespace

std::unique_ptr<Rule> makeCrumblingFloor() {
    return std::make_unique<CrumblingFloor>();
}

} // namespace coil::rules
