#include "core/rules/terrain/floor_rules.h"

#include "core/level/thing_spec.h"
#include "core/rules/terrain/gates.h"

namespace coil::rules {
namespace {

/// Lets players hear that their head has come onto other floor.
class FloorCues : public Rule {
public:
    void move(World& world, std::span<Snake* const> due) override {
        for (const Snake* snake : due) {
            if (!snake->alive || snake->seat == kNoSeat)
                continue;
            const Tile tile = world.scene().tiles()[snake->head.cell];
            if (std::exchange(m_tiles[snake->seat], tile) == tile)
                continue;
            if (const Place head = world.scene()[snake->body].place; tile == Tile::Ice)
                world.cue(Cue::Slid, snake->seat, 0, head);
            else if (paceOn(tile) != paceOn(Tile::Floor))
                world.cue(Cue::PaceChanged, snake->seat, paceOn(tile), head);
        }
    }

private:
    std::array<Tile, kMaxSeats> m_tiles{}; ///< Under each seat's head.
};

} // namespace

void addFloorRules(RuleSet& rules, const Setup& setup) {
    const TileSorts sorts(setup.level.tiles);
    if (sorts.hasAnyOf(Tile::Ice, Tile::Fast, Tile::Slow))
        rules.rules.push_back(std::make_unique<FloorCues>());
    if (sorts.hasSpikes())
        rules.rules.push_back(makeSpikes());
    if (sorts.hasAnyOf(Tile::Crumbling))
        rules.rules.push_back(makeCrumblingFloor());
    if (sorts.restrictsTravel() || !thingsOf(setup.level, kGate).empty())
        rules.rules.push_back(makeStrandedFood(Random(setup.seed, "stranded-food")));
}

} // namespace coil::rules
