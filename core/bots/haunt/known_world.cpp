#include "core/bots/haunt/known_world.h"

#include "core/rules/goals/goal.h"
#include "core/scene/monster_sight.h"

namespace coil {
namespace {

/// A monster that has gone into the dark is feared where it was, for this long.
constexpr Tick kMonsterMemory = ticksIn(1200);
/// From a locker she may see little of where it went.
constexpr Tick kMonsterMemoryInHiding = ticksIn(2000);

bool isWorthFetching(const Entity& entity) {
    return (entity.kind == Kind::Item && entity.figure() == Figure::Key) || isOpenExit(entity) ||
           (entity.figure() == Figure::Door && entity.as<LockState>(Field::State) == LockState::Unlocked);
}

} // namespace

void KnownWorld::update(const Snake& girl) {
    const Scene& scene = m_world.scene();
    const int light = scene.stage()[Field::Light];
    m_isDark = light > 0;
    m_map.update(scene);
    for (const Cell cell : m_map.changedCells())
        m_tiles[cell] = scene.tiles()[cell];
    listLit({scene.surface(), scene.tiles()}, girl.head.cell, light, m_lit);
    const auto isLit = [this](Cell cell) {
        return !m_isDark || std::ranges::binary_search(m_lit, cell, {}, &SeenCell::cell);
    };

    const std::size_t objectivesBefore = m_objectives.size();
    const bool needsMeals = rules::awaitsMeals(m_world);
    m_objectives.clear();
    m_hidingPlaces.clear();
    for (EntityId id = 0; id < std::ssize(scene.entities()); ++id) {
        const Entity& entity = scene[id];
        if (entity.kind != Kind::Monster && entity.kind != Kind::Item && entity.kind != Kind::Prop)
            continue;
        const Cell cell = scene.surface().cellAt(entity.place);
        if (entity.kind == Kind::Monster) {
            if (isLit(cell) || showsInTheDark(entity))
                watch(id, girl.head.cell);
        } else if (isKnown(cell) && entity.figure() != Figure::Sign) {
            m_tiles[cell] = scene.tiles()[cell]; // A door may have opened.
            if (isWorthFetching(entity) || (entity.kind == Kind::Item && needsMeals))
                m_objectives.push_back(cell);
            else if (entity.figure() == Figure::OpenLocker || entity.figure() == Figure::ShutLocker)
                m_hidingPlaces.push_back(cell);
        }
    }
    std::ranges::sort(m_objectives);
    std::ranges::sort(m_hidingPlaces);
    const bool isHidden = isHidingPlace(girl.head.cell);
    std::erase_if(m_threats, [&](const Threat& threat) {
        return scene.tick() - threat.seenAt > (isHidden                  ? kMonsterMemoryInHiding
                                               : isLit(threat.pose.cell) ? 0
                                                                         : kMonsterMemory);
    });
    if (!m_map.changedCells().empty() || m_objectives.size() != objectivesBefore)
        m_lastProgress = scene.tick();
}

void KnownWorld::watch(EntityId id, Cell girl) {
    const Entity& monster = m_world.scene()[id];
    const auto known = std::ranges::find(m_threats, id, &Threat::id);
    Threat& threat = known == m_threats.end() ? m_threats.emplace_back(Threat{id, monster.figure()}) : *known;

    threat.pose = m_world.surface().poseAt(monster.place);
    threat.cone = coneOf(monster);
    threat.period = static_cast<Tick>(monster[Field::Period] / kInstantsPerTick);
    threat.nextStep =
        std::max(threat.nextStep, static_cast<Tick>(monster.movedAt / kInstantsPerTick) + threat.period);
    const auto state = monster.as<MonsterState>(Field::State);
    if (state != MonsterState::Chasing && state != MonsterState::Searching) {
        threat.target = kNoCell;
    } else if (threat.target == kNoCell) {
        threat.target = girl;
        threat.nextStep = std::max(threat.nextStep, threat.seenAt + kExpectedStartle);
    } else if (state == MonsterState::Chasing) {
        threat.target = girl;
    }
    threat.seenAt = m_world.tick();
}

} // namespace coil
