#include "core/bots/haunt/escapist.h"

#include "core/bots/haunt/dread.h"
#include "core/search/search_trace.h"

namespace coil {
namespace {

constexpr int kBerth = 3; // steps
/// Each time this passes without progress, she dares a step closer to monsters that are not hunting.
constexpr Tick kPatience = ticksIn(2500);
constexpr Tick kMargin = ticksIn(40);
constexpr Tick kHesitation = ticksIn(70);
constexpr int kFlight = 16; // steps

class Escapist : public Pilot {
public:
    Escapist(const World& world, Random random)
        : m_world(world),
          m_random(random),
          m_lookout(world),
          m_dread(world),
          m_ripple(world.board().terrain()) {}

    Input steer(const World& world, const Snake& girl) override {
        if (world.tick() < m_standsUntil)
            return {};
        const Entity& body = world.scene()[girl.body];
        m_period = static_cast<Tick>(body[Field::Period] / kInstantsPerTick) + 1;
        m_safeFor = body[Field::SafeUntil] - world.tick();
        m_lookout.update(girl);
        const int boldness = (world.tick() - m_lookout.lastProgress()) / kPatience;
        m_dread.assess(m_lookout, girl.head.cell, std::max(kBerth - boldness, 1), m_ripple);

        plan(girl.head.cell, boldness >= kBerth);
        if (m_route.size() > 1)
            return Input::towards(headingTo(girl.head.cell, m_route[m_route.size() - 2]));
        m_standsUntil = world.tick() + kHesitation;
        return {};
    }

    bool explain(const World& /*world*/, const Snake& /*girl*/, SearchTrace& trace) const override {
        trace.path.assign(m_route.rbegin() + (m_route.size() > 1), m_route.rend());
        trace.searched.assign(m_ripple.search().reached().begin(), m_ripple.search().reached().end());
        return true;
    }

private:
    /// Whether she would have left the cell again before a monster could be there.
    bool isSafe(Cell cell, int steps) const {
        const Tick leaving = steps * m_period + kMargin;
        return m_dread.at(cell) > leaving || leaving < m_safeFor;
    }

    void plan(Cell from, bool isDesperate) {
        if (routeTo(findGoal(from, [this](Cell cell, int steps) { return isSafe(cell, steps); })))
            return;
        // Walking up to what bars the way lures it out of it.
        if (isDesperate && m_dread.at(from) > 2 * m_period &&
            routeTo(findGoal(from, [this](Cell cell, int steps) { return steps > 1 || isSafe(cell, 2); })))
            return;
        routeTo(findRefuge(from, isDesperate));
    }

    bool routeTo(Cell goal) {
        if (goal != kNoCell)
            m_ripple.search().traceBack(goal, m_route);
        return goal != kNoCell;
    }

    /// The nearest prize, or else the nearest cell that has never been lit.
    template <class Dares>
    Cell findGoal(Cell from, Dares dares) {
        const std::span<const Cell> prizes = m_lookout.prizes();
        const auto search = [&](bool explores) {
            return m_ripple.spread(
                from,
                [&](Cell cell, int steps) {
                    return (m_lookout.isKnown(cell) ? m_lookout.isPassable(cell) : explores) &&
                           dares(cell, steps);
                },
                [&](Cell cell) {
                    return cell != from &&
                           (!m_lookout.isKnown(cell) || std::ranges::binary_search(prizes, cell));
                });
        };
        const Cell prize = prizes.empty() ? kNoCell : search(false);
        return prize != kNoCell ? prize : search(true);
    }

    /// The cell that monsters would take longest to reach. A restless girl draws among equals.
    Cell findRefuge(Cell from, bool isRestless) {
        const auto flood = [&](auto dares) {
            m_ripple.spread(
                from, [&](Cell cell, int steps) { return m_lookout.isPassable(cell) && dares(cell, steps); },
                [](Cell /*cell*/) { return false; });
        };
        flood([this](Cell cell, int steps) { return steps <= kFlight && isSafe(cell, steps); });
        if (m_ripple.search().reached().size() == 1) // Cornered.
            flood([](Cell /*cell*/, int steps) { return steps == 1; });
        const std::span<const Cell> cells = m_ripple.search().reached();
        const Cell best =
            *std::ranges::max_element(cells, {}, [this](Cell cell) { return m_dread.at(cell); });
        const Cell drawn = isRestless ? cells[m_random.below(static_cast<int>(cells.size()))] : best;
        return m_dread.at(drawn) == m_dread.at(best) ? drawn : best;
    }

    Heading headingTo(Cell from, Cell next) const {
        return *std::ranges::find(
            kHeadings, next, [&](Heading heading) { return m_world.board().step({from, heading}).cell; });
    }

    const World& m_world;
    Random m_random;
    Lookout m_lookout;
    Dread m_dread;
    Ripple m_ripple;
    std::vector<Cell> m_route; ///< From the goal back to the cell that she is leaving.
    Tick m_period = 0;         ///< Of her steps.
    Tick m_safeFor = 0;
    Tick m_standsUntil = 0;
};

} // namespace

std::unique_ptr<Pilot> makeEscapist(const World& world, Random random) {
    return std::make_unique<Escapist>(world, random);
}

} // namespace coil
