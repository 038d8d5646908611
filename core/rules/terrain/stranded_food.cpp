#include "core/rules/food/food_places.h"
#include "core/rules/terrain/floor_rules.h"
#include "core/rules/terrain/gate_flood.h"

namespace coil::rules {
namespace {

/// Heads that can reach more cells than this are taken to reach everything, which bounds the cost.
constexpr int kMostCellsInReach = 4096;
constexpr Tick kTicksBetweenLooks = kTicksPerSecond;

/// Moves food that no head can reach any more, behind an arrow, a pit or a gate, to where one can. What the
/// designer placed stays.
class StrandedFood : public Rule {
public:
    explicit StrandedFood(Random random) : m_random(random) {}

    void onOpen(World& world) override {
        m_search.emplace(world.board().terrain());
        const Level& level = world.setup().level;
        m_drawn = servedCells(level);
        m_drawn.insert(m_drawn.end(), level.food.begin(), level.food.end());
        std::ranges::sort(m_drawn);
    }

    void onRound(World& world) override { rescue(world); }

    /// The meal's successor is looked at in the same tick, before anyone sees it.
    void onAte(World& /*world*/, Snake& /*snake*/, EntityId /*item*/) override { m_nextLook = 0; }

    void onTick(World& world) override {
        if (world.tick() >= m_nextLook && !world.isFrozen())
            rescue(world);
    }

private:
    void rescue(World& world) {
        m_nextLook = world.tick() + kTicksBetweenLooks;
        if (!m_search || !floodFromHeads(world, *m_search))
            return;
        std::vector<Cell> sites;
        std::ranges::copy_if(m_search->reached(), std::back_inserter(sites), [&world](Cell cell) {
            return world.board().freeCells().contains(cell) && allowsFood(world, cell);
        });
        for (EntityId id = 0; id < std::ssize(world.scene().entities()) && !sites.empty(); ++id) {
            const Entity& item = world.scene()[id];
            if (item.kind != Kind::Item || item.figure() == Figure::Key)
                continue;
            if (const Cell cell = world.surface().cellAt(item.place);
                m_search->hasReached(cell) || std::ranges::binary_search(m_drawn, cell))
                continue;
            std::swap(sites[m_random.below(static_cast<int>(sites.size()))], sites.back());
            world.moveItem(id, sites.back());
            sites.pop_back();
        }
    }

    /// False if there is no head, or too much floor.
    static bool floodFromHeads(const World& world, BreadthFirst& search) {
        const Gates* gates = world.findPart<Gates>();
        Traveller traveller{.thrown = gates ? gates->thrown : 0};
        search.clear();
        for (const Snake& snake : world.snakes()) {
            if (snake.alive && snake.seat != kNoSeat) {
                search.addSource(snake.head.cell);
                traveller.length =
                    std::max(traveller.length, world.cellsSpannedBy(world.lengthOf(snake) + snake.growth));
            }
        }
        return !search.isExhausted() && floodPastGates(world, traveller, search, kMostCellsInReach);
    }

    Random m_random;
    std::optional<BreadthFirst> m_search;
    std::vector<Cell> m_drawn; ///< Sorted.
    Tick m_nextLook = 0;
};

} // namespace

std::unique_ptr<Rule> makeStrandedFood(Random random) {
    return std::make_unique<StrandedFood>(random);
}

} // namespace coil::rules
