#include "core/bots/haunt/lookout.h"

namespace coil {
namespace {

/// A monster that has gone into the dark is feared where it was, for this long.
constexpr Tick kAfterimage = ticksIn(900);
/// The pace that is feared of a monster that has not been seen to move.
constexpr Tick kUsualPeriod = ticksIn(250);

} // namespace

void Lookout::update(const Snake& girl) {
    const Scene& scene = m_world.scene();
    const int light = scene.stage()[Field::Light];
    m_isDark = light > 0;
    m_map.update(scene);
    listLit({scene.surface(), scene.tiles()}, girl.head.cell, light, m_lit);
    const auto isLit = [this](Cell cell) {
        return !m_isDark || std::ranges::binary_search(m_lit, cell, {}, &Glimpse::cell);
    };

    const std::size_t prizesBefore = m_prizes.size();
    m_prizes.clear();
    for (EntityId id = 0; id < std::ssize(scene.entities()); ++id) {
        const Entity& entity = scene[id];
        if (entity.kind != Kind::Monster && !isPrize(entity))
            continue;
        const Cell cell = scene.surface().cellAt(entity.place);
        if (entity.kind == Kind::Monster && (isLit(cell) || showsInTheDark(entity)))
            watch(id, cell);
        else if (entity.kind != Kind::Monster && isKnown(cell))
            m_prizes.push_back(cell);
    }
    std::ranges::sort(m_prizes);
    std::erase_if(m_threats,
                  [&](const Threat& threat) { return scene.tick() - threat.seenAt > kAfterimage; });
    if (!m_map.changedCells().empty() || m_prizes.size() != prizesBefore)
        m_lastProgress = scene.tick();
}

bool Lookout::isPassable(Cell cell) const {
    return isKnown(cell) &&
           (m_world.board().terrain().isFloor(cell) || std::ranges::binary_search(m_prizes, cell));
}

bool Lookout::isPrize(const Entity& entity) {
    const auto passage = entity.as<Passage>(Field::State);
    return entity.figure() == Figure::Key    ? entity.kind == Kind::Item
           : entity.figure() == Figure::Door ? passage == Passage::Unlocked
                                             : entity.figure() == Figure::Exit && passage == Passage::Open;
}

void Lookout::watch(EntityId id, Cell cell) {
    const Entity& monster = m_world.scene()[id];
    const auto known = std::ranges::find(m_threats, id, &Threat::id);
    const auto mood = monster.as<Mood>(Field::State);
    const auto period = static_cast<Tick>(monster[Field::Period] / kInstantsPerTick);
    (known == m_threats.end() ? m_threats.emplace_back() : *known) = {
        .id = id,
        .cell = cell,
        .seenAt = m_world.tick(),
        .nextStep = static_cast<Tick>(monster.movedAt / kInstantsPerTick) + period,
        .period = period == 0 ? kUsualPeriod : std::min(period, kUsualPeriod),
        .isHunting = mood == Mood::Chasing || mood == Mood::Searching};
}

} // namespace coil
