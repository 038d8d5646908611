#include "core/replay/analysis/escape_search.h"

#include "core/rules/movement/snakes.h"
#include "core/scene/spikes.h"

namespace coil::replay {
namespace {

/// It bounds the recursion for very fast snakes, which then plan again as they go.
constexpr Instant kLongestWay = 500;

} // namespace

EscapeSearch::EscapeSearch(const Surface& surface, Tick until, Claims claims)
    : m_until(until), m_claims(std::move(claims)), m_enteredAt(surface.cellCount()) {}

std::vector<Heading> EscapeSearch::find(const World& world, const Snake& snake, Heading first,
                                        std::span<const Heading> hint) {
    m_world = &world;
    m_snake = &snake;
    m_hint = hint;
    m_period = std::max(world.scene()[snake.body][Field::Period], 1);
    m_moves = static_cast<int>(
        std::clamp<Instant>((m_until * kInstantsPerTick - snake.due) / m_period + 1, 1, kLongestWay));
    m_budget = kBudget;
    m_isTailSolid = valueOf(rules::kSolidTail, world.setup().level.settings) != 0;
    m_way.clear();
    goOn(snake.head, first);
    return m_way;
}

bool EscapeSearch::goOn(Pose from, Heading heading) {
    const Board& board = m_world->board();
    const int move = static_cast<int>(m_way.size()) + 1;
    const Pose to = board.step({from.cell, heading});
    const bool reverses = heading == opposite(from.heading) && (move > 1 || !m_world->mayReverse(*m_snake));
    const bool turnsOnIce = heading != from.heading && board.terrain().tileAt(from.cell) == Tile::Ice;
    if (reverses || turnsOnIce || !isFree(to.cell, move) || m_budget == 0)
        return false;
    --m_budget;
    m_way.push_back(heading);
    if (move == m_moves)
        return true;

    const int enteredBefore = std::exchange(m_enteredAt[to.cell], move);
    const EntityId meal = enteredBefore == 0 ? board.itemAt(to.cell) : kNoEntity;
    if (meal != kNoEntity)
        m_meals.push_back({move, m_world->scene()[meal][Field::Value]});
    // The hint comes first, and then the roomiest way.
    std::array<std::pair<int, int>, 3> choices;
    for (int rank = 0; const int turn : {0, -1, 1}) {
        const Heading next = turned(to.heading, turn);
        const bool isHinted = move < std::ssize(m_hint) && m_hint[move] == next;
        choices[rank] = {rank - 4 * (isHinted ? 4 : roomAt(board.step({to.cell, next}), move + 2)), turn};
        ++rank;
    }
    std::ranges::sort(choices);
    const bool survives = std::ranges::any_of(
        choices, [&](const auto& choice) { return goOn(to, turned(to.heading, choice.second)); });

    m_enteredAt[to.cell] = enteredBefore;
    if (meal != kNoEntity)
        m_meals.pop_back();
    if (!survives)
        m_way.pop_back();
    return survives;
}

bool EscapeSearch::isFree(Cell cell, int move) const {
    const Terrain& terrain = m_world->board().terrain();
    if (!terrain.isFloor(cell) || (!m_snake->isGhost && (holdsBody(cell, move) || isClaimed(cell, move))))
        return false;
    const Tile tile = terrain.tileAt(cell);
    return !isSpikes(tile) || (spikePhase(tile, tickOf(move)) != SpikePhase::Up &&
                               spikePhase(tile, tickOf(move + 1)) != SpikePhase::Up);
}

Tick EscapeSearch::tickOf(int move) const {
    return static_cast<Tick>((m_snake->due + (move - 1) * m_period + kInstantsPerTick - 1) /
                             kInstantsPerTick);
}

bool EscapeSearch::isClaimed(Cell cell, int move) const {
    const auto [first, end] = m_claims.equal_range(cell);
    return std::any_of(first, end, [&](const auto& entry) {
        const Claim& claim = entry.second;
        return claim.from > m_world->tick() && claim.from <= tickOf(move) && tickOf(move) <= claim.to;
    });
}

bool EscapeSearch::holdsBody(Cell cell, int move) const {
    const Board& board = m_world->board();
    const SnakeIndex owner = board.snakeAt(cell);
    if (owner != kNoSnake && owner != m_snake->index &&
        move <= m_world->movesToLeave(m_world->snakes()[owner], cell))
        return true;
    if (m_world->allowsSelfCrossing() || (m_enteredAt[cell] == 0 && owner != m_snake->index))
        return false;
    const int leaves = m_enteredAt[cell] == 0
                           ? m_world->movesToLeave(*m_snake, cell)
                           : m_enteredAt[cell] + m_world->lengthOf(*m_snake) + m_snake->growth;
    return move < afterMeals(leaves) + m_isTailSolid;
}

int EscapeSearch::afterMeals(int move) const {
    for (const Meal& meal : m_meals)
        move += meal.move <= move ? meal.growth : 0;
    return move;
}

int EscapeSearch::roomAt(Pose pose, int move) const {
    int room = 0;
    if (m_world->board().terrain().isFloor(pose.cell))
        for (const int turn : {0, -1, 1})
            room += isFree(m_world->board().step({pose.cell, turned(pose.heading, turn)}).cell, move);
    return room;
}

} // namespace coil::replay
