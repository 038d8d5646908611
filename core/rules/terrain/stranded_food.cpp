#include "core/rules/food/food_places.h"
#include "core/rules/terrain/floor_rules.h"
#include "core/rules/terrain/gates.h"
#include "core/search/breadth_first.h"
#include "core/search/distance.h"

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
        const Level& level = world.setup().level;
        m_search.emplace(world.board().terrain());
        m_drawn = level.food;
        for (const Thing& thing : level.things) {
            if (thing.type == kSignType || thing.type == kFoodZone.type)
                continue;
            m_drawn.push_back(thing.cell);
            m_drawn.insert(m_drawn.end(), thing.route.begin(), thing.route.end());
        }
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
            if (item.kind != Kind::Item)
                continue;
            if (const Cell cell = world.surface().cellAt(item.place);
                m_search->hasReached(cell) || std::ranges::binary_search(m_drawn, cell))
                continue;
            std::swap(sites[m_random.below(static_cast<int>(sites.size()))], sites.back());
            world.moveItem(id, sites.back());
            sites.pop_back();
        }
    }

    /// False if it has not come to an end.
    static bool floodFromHeads(const World& world, BreadthFirst& search) {
        const Terrain& terrain = world.board().terrain();
        search.clear();
        int longest = 0;
        for (const Snake& snake : world.snakes()) {
            if (snake.alive && snake.seat != kNoSeat) {
                search.addSource(snake.head.cell);
                longest = std::max(longest, world.cellsSpannedBy(world.lengthOf(snake) + snake.growth));
            }
        }
        while (!search.isExhausted()) {
            search.flood([&terrain](Cell cell) { return terrain.isFloor(cell); }, kMostCellsInReach);
            if (!search.isExhausted())
                return false;
            if (const Gates* gates = world.findPart<Gates>())
                for (const Fixture& gate : gates->gates())
                    if (!search.hasReached(gate.cell) && isBeside(terrain, search, gate.cell) &&
                        canOpen(terrain.surface(), search, *gates, gate, longest))
                        search.addSource(gate.cell);
        }
        return true;
    }

    static bool isBeside(const Terrain& terrain, const BreadthFirst& search, Cell cell) {
        bool isReached = false;
        terrain.forEachCellBefore(
            cell, [&](Cell before) { isReached |= before != kNoCell && search.hasReached(before); });
        return isReached;
    }

    /// A plate is of use only to a body that spans the way from it to the gate.
    static bool canOpen(const Surface& surface, const BreadthFirst& search, const Gates& gates,
                        const Fixture& gate, int length) {
        return std::ranges::any_of(gates.triggers(), [&](const Fixture& trigger) {
            return trigger.colour == gate.colour && search.hasReached(trigger.cell) &&
                   (trigger.figure == Figure::Switch ||
                    stepsBetween(surface, trigger.cell, gate.cell) <= length);
        });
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
