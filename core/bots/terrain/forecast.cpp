#include "core/bots/terrain/forecast.h"

#include "core/scene/spikes.h"

namespace coil {

bool needsForecast(const World& world) {
    const TileSorts& sorts = world.board().terrain().sorts();
    const auto* gates = world.findPart<rules::Gates>();
    return sorts.restrictsTravel() || sorts.hasSpikes() || (gates && !gates->gates().empty());
}

rules::ColourSet Prospect::pressed() const {
    rules::ColourSet colours = 0;
    for (int colour = 0; colour < rules::kLockColours && lastPlate != kNoCell; ++colour)
        colours |= heldUntil[colour] > moves ? 1U << colour : 0;
    return colours;
}

Forecast::Forecast(const BoardView& view)
    : m_view(view),
      m_terrain(view.board().terrain()),
      m_gates(view.world().findPart<rules::Gates>()),
      m_isGirl(view.world().body().steering == Steering::Steps),
      m_length(view.length()),
      m_period(kInstantsPerSecond * kMilli / view.snake().speed),
      m_present{.step = {view.snake().head.heading, view.snake().head}, .time = view.world().now()} {
    if (!m_gates)
        return;
    const Snake& snake = view.snake();
    m_present.thrown = m_gates->thrown;
    for (const rules::Fixture& plate : m_gates->triggers()) {
        const bool isUnderHead = plate.cell == snake.head.cell;
        if (plate.figure != Figure::Plate ||
            (!isUnderHead && view.board().snakeAt(plate.cell) != snake.index))
            continue;
        int& until = m_present.heldUntil[plate.colour];
        until = std::max(until, isUnderHead ? m_length : view.world().movesToLeave(snake, plate.cell));
        m_present.lastPlate = snake.head.cell;
    }
}

std::optional<Prospect> Forecast::afterMove(const Prospect& from, Heading course) const {
    const Pose to = m_terrain.step({from.cell(), course});
    if (!mayTurn(from, course) || !isPassable(from, to.cell) || !isClearOfBodies(from, to.cell))
        return std::nullopt;
    const Tile tile = m_terrain.tileAt(to.cell);
    if (!isSafeFromSpikes(tile, from.time))
        return std::nullopt;

    Prospect next = from;
    next.step = {course, to};
    ++next.moves;
    next.time += periodOn(tile, m_period);
    if (const EntityId meal = m_view.board().itemAt(to.cell); meal != kNoEntity && !m_isGirl)
        next.grown += (m_view.world().scene()[meal][Field::Value] + m_view.world().nodesPerCell() - 1) /
                      m_view.world().nodesPerCell();
    if (tile == Tile::Reserved)
        noteTrigger(next);
    return next;
}

std::optional<Prospect> Forecast::afterWaiting(const Prospect& from) const {
    const Tile tile = m_terrain.tileAt(from.cell());
    if (!m_isGirl || !mayTurn(from, turned(from.step.to.heading, 1)) || !isSafeFromSpikes(tile, from.time))
        return std::nullopt;
    Prospect next = from;
    ++next.moves;
    next.time += periodOn(tile, m_period);
    if (const rules::Fixture* trigger = m_gates ? m_gates->triggerAt(from.cell()) : nullptr;
        trigger && trigger->figure == Figure::Plate)
        noteTrigger(next);
    return next;
}

bool Forecast::crossesItself(std::span<const Prospect> tree, const Prospect& last) const {
    const bool crumbles = m_terrain.tileAt(last.cell()) == Tile::Crumbling;
    const int first = crumbles ? 0 : last.moves - (m_length + last.grown + m_view.tailDelay()) + 1;
    for (int index = last.parent; index >= 0 && tree[index].moves >= first; index = tree[index].parent)
        if (tree[index].cell() == last.cell())
            return true;
    return false;
}

bool Forecast::mayTurn(const Prospect& from, Heading course) const {
    const Pose pose = from.step.to;
    if (course == pose.heading)
        return true;
    if (m_terrain.tileAt(pose.cell) == Tile::Ice)
        return m_isGirl && !isPassable(from, m_terrain.step(pose).cell);
    const World& world = m_view.world();
    return course != opposite(pose.heading) ||
           (world.mayReverse(m_view.snake()) && (from.moves == 0 || m_view.snake().growth + from.grown == 0));
}

bool Forecast::isPassable(const Prospect& from, Cell cell) const {
    if (from.moves > 0 && cell != kNoCell && isAnyOf(m_terrain.tileAt(cell), Tile::ShutGate, Tile::Reserved))
        if (const rules::Fixture* gate = m_gates ? m_gates->gateAt(cell) : nullptr)
            return gate->isOpenWith(from.thrown, from.pressed());
    return m_terrain.isFloor(cell);
}

bool Forecast::isClearOfBodies(const Prospect& from, Cell cell) const {
    const SnakeIndex owner = m_view.board().snakeAt(cell);
    if (owner == kNoSnake || m_isGirl)
        return true;
    return m_terrain.tileAt(cell) != Tile::Crumbling &&
           m_view.opensAt(cell) + (owner == m_view.snake().index ? from.grown : 0) <= from.moves + 1;
}

/// A snake meets spikes at one instant. Ribbons and girls stay on them for a while.
bool Forecast::isSafeFromSpikes(Tile tile, Instant time) const {
    if (!isSpikes(tile))
        return true;
    const Instant stay = m_isGirl || m_view.world().nodesPerCell() > 1 ? m_period * 7 / 4 : 0;
    const auto isUpAt = [tile](Instant at) {
        return spikePhase(tile, static_cast<Tick>((at + kInstantsPerTick - 1) / kInstantsPerTick)) ==
               SpikePhase::Up;
    };
    const bool isSafe = !isUpAt(time) && !isUpAt(time + stay / 2) && !isUpAt(time + stay);
    m_hasMetSpikes |= !isSafe;
    return isSafe;
}

void Forecast::noteTrigger(Prospect& prospect) const {
    const rules::Fixture* trigger = m_gates ? m_gates->triggerAt(prospect.cell()) : nullptr;
    if (trigger && trigger->figure == Figure::Switch) {
        prospect.thrown ^= trigger->bit();
    } else if (trigger) {
        prospect.heldUntil[trigger->colour] = prospect.moves + m_length + prospect.grown;
        prospect.lastPlate = trigger->cell;
    }
}

} // namespace coil
