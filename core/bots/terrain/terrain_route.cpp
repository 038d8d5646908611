#include "core/bots/terrain/terrain_route.h"

#include "core/bots/scratch.h"
#include "core/search/distance.h"

namespace coil {
namespace {

constexpr int kCarelessEscape = 4;
constexpr int kLeastEscape = 16;
constexpr int kLongestEscape = 96;
/// A search that failed is paid off at this many Prospects a move before another is tried.
constexpr int kProspectsPerRest = 400;
/// Each search follows the guide for this many cells.
constexpr int kGuideStride = 14;

int escapeMovesOf(const BoardView& view) {
    return std::clamp(view.length() + view.length() / 4 + kCarelessEscape, kLeastEscape, kLongestEscape);
}

} // namespace

TerrainRoute::TerrainRoute(const World& world)
    : m_near(world.scratch<TerrainSearch>()), m_far(world.scratch<Scratch>().aStar) {}

Step TerrainRoute::next(const BoardView& view, std::span<const Wish> wishes, bool isCareful) {
    const int escapeMoves = isCareful ? escapeMovesOf(view) : kCarelessEscape;
    if (!m_plan.steps.empty())
        m_plan.steps.pop_back();
    m_rest = std::max(m_rest - 1, 0);

    const auto wantsGoal = [this](const Wish& wish) { return wish.isGoal && wish.isGoal(m_plan.goal); };
    const bool hasGoal = m_plan.goal != kNoCell && m_plan.goal != view.snake().head.cell &&
                         (m_isGuided || std::ranges::any_of(wishes, wantsGoal));
    if (const bool holds = m_near.holds(view, m_plan); !hasGoal || !holds) {
        TerrainPlan old = std::exchange(m_plan, {});
        int work = 0;
        for (const Wish& wish : wishes)
            if (wish.isGoal && m_rest == 0 && m_plan.steps.empty())
                work += plan(view, {.isGoal = wish.isGoal,
                                    .escapeMoves = wish.wins ? 0 : escapeMoves,
                                    .keepsGoals = isCareful && !wish.wins});
        if (m_plan.steps.empty())
            m_rest += work / kProspectsPerRest;
        // An escape that is known is not given up for a shorter one.
        if (m_plan.steps.empty() && m_near.escape(view, escapeMoves, m_plan) < escapeMoves && holds &&
            old.steps.size() > m_plan.steps.size())
            m_plan.steps = std::move(old.steps);
    }
    return m_plan.steps.empty() ? view.steps()[0] : m_plan.steps.back();
}

int TerrainRoute::plan(const BoardView& view, const TerrainSearch::Query& query) {
    using Result = TerrainSearch::Result;
    m_isGuided = false;
    int work = 0;
    if (std::ssize(m_guide) > kGuideStride && query.isGoal(m_guide.front()))
        followGuide(view, query.escapeMoves);
    if (m_plan.steps.empty()) {
        const Result result = m_near.find(view, query, m_plan);
        work = m_near.work();
        m_guide.clear();
        if (result == Result::TooFar) {
            work += guideToFarGoal(view, query.isGoal);
            followGuide(view, query.escapeMoves);
        }
    }
    m_searched.assign(m_near.searched().begin(), m_near.searched().end());
    return work;
}

int TerrainRoute::guideToFarGoal(const BoardView& view, const CellTest& isGoal) {
    const World& world = view.world();
    const Cell head = view.snake().head.cell;
    Route route;
    const auto guideToNearest = [&](const auto& isWanted) {
        std::pair<int, Cell> nearest{BoardView::kForever, kNoCell};
        for (const Entity& entity : world.scene().entities())
            if (entity.kind == Kind::Item || entity.kind == Kind::Prop)
                if (const Cell cell = world.surface().cellAt(entity.place); isWanted(entity, cell))
                    nearest = std::min(nearest, {stepsBetween(world.surface(), head, cell), cell});
        if (nearest.second != kNoCell && m_far.find(head, nearest.second, route))
            m_guide.assign(route.cells().rbegin(), route.cells().rend() - 1);
    };
    guideToNearest([&isGoal](const Entity& /*entity*/, Cell cell) { return isGoal(cell); });
    if (m_guide.empty())
        guideToNearest([](const Entity& entity, Cell /*cell*/) {
            return entity.figure() == Figure::Switch && entity[Field::State] == 0;
        });
    return route.work();
}

void TerrainRoute::followGuide(const BoardView& view, int escapeMoves) {
    if (m_guide.empty())
        return;
    m_guide.resize(std::max<std::ptrdiff_t>(std::ssize(m_guide) - kGuideStride, 1));
    const std::span<const Cell> ahead =
        std::span(m_guide).last(std::min<std::size_t>(m_guide.size(), kGuideStride));
    m_near.find(view,
                {.isGoal = [ahead](Cell cell) { return std::ranges::count(ahead, cell) > 0; },
                 .escapeMoves = escapeMoves},
                m_plan);
    m_isGuided = !m_plan.steps.empty();
}

int TerrainRoute::survivalAfter(const BoardView& view, const Step& step) {
    if (m_plan.goal != kNoCell && m_plan.steps.back().course == step.course)
        return escapeMovesOf(view);
    TerrainPlan unused;
    return m_near.escape(view, escapeMovesOf(view), unused, step.course);
}

void TerrainRoute::explain(const Snake& snake, SearchTrace& trace) const {
    trace.path.assign(1, snake.head.cell);
    for (auto step = m_plan.steps.rbegin(); step != m_plan.steps.rend() && trace.path.back() != m_plan.goal;
         ++step)
        if (step->to.cell != trace.path.back())
            trace.path.push_back(step->to.cell);
    trace.searched = m_searched;
}

} // namespace coil
