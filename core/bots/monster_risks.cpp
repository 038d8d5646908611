#include "core/bots/monster_risks.h"

#include "core/scene/memory.h"
#include "core/scene/monster_sight.h"
#include "core/search/distance.h"

namespace coil {
namespace {

// In steps.
constexpr int kFurthestMonster = 16;
constexpr int kForeseenWalk = 8;

} // namespace

MonsterRisks::MonsterRisks(const World& world) {
    for (EntityId id = 0; id < std::ssize(world.scene().entities()); ++id)
        if (world.scene()[id].kind == Kind::Monster)
            m_monsters.push_back(id);
    m_risks.resize(hasMonsters() ? world.surface().cellCount() : 0);
}

void MonsterRisks::update(const BoardView& view) {
    for (const Cell cell : m_marked)
        m_risks[cell] = 0;
    m_marked.clear();
    const Scene& scene = view.world().scene();
    const TileMap map{scene.surface(), scene.tiles()};
    const Cell head = view.snake().head.cell;
    for (const EntityId id : m_monsters) {
        const Entity& monster = scene[id];
        const Pose pose = map.surface.poseAt(monster.place);
        const int light = scene.stage()[Field::Light];
        if (stepsBetween(map.surface, head, pose.cell) > kFurthestMonster ||
            (light > 0 && !showsInTheDark(monster) && !canSee(map, head, pose.cell, light)))
            continue;
        markSurroundings(view.board().terrain(), pose.cell);
        if (monster.as<MonsterState>(Field::State) != MonsterState::Resting)
            markWayAhead(view.board().terrain(), pose);
        if (coneOf(monster) == Cone{})
            continue;
        listVisible(map, pose.cell, monster[Field::Sight], m_watched, coneOf(monster));
        for (const SeenCell& seen : m_watched)
            mark(seen.cell, kWatched);
    }
}

void MonsterRisks::markSurroundings(const Terrain& terrain, Cell monster) {
    mark(monster, kTouch);
    m_ring.assign(1, monster);
    for (int risk = kTouch - 1; risk > 0; --risk) {
        m_nextRing.clear();
        for (const Cell cell : m_ring)
            for (const Heading heading : kHeadings)
                if (const Cell next = terrain.step({cell, heading}).cell;
                    terrain.isFloor(next) && m_risks[next] < risk)
                    mark(m_nextRing.emplace_back(next), risk);
        std::swap(m_ring, m_nextRing);
    }
}

/// Straight on, and round any bend that leaves it no choice.
void MonsterRisks::markWayAhead(const Terrain& terrain, Pose monster) {
    for (int step = 0; step < kForeseenWalk; ++step) {
        const auto after = [&](int turn) {
            return terrain.step({monster.cell, turned(monster.heading, turn)});
        };
        const bool mayGoLeft = terrain.isFloor(after(-1).cell);
        if (terrain.isFloor(after(0).cell))
            monster = after(0);
        else if (mayGoLeft != terrain.isFloor(after(1).cell))
            monster = after(mayGoLeft ? -1 : 1);
        else
            return;
        mark(monster.cell, kInItsWay);
    }
}

void MonsterRisks::mark(Cell cell, int risk) {
    if (m_risks[cell] == 0)
        m_marked.push_back(cell);
    m_risks[cell] = static_cast<std::uint8_t>(std::max<int>(m_risks[cell], risk));
}

} // namespace coil
