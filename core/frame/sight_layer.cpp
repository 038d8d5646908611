#include "core/frame/layers.h"
#include "core/scene/monster_sight.h"

namespace coil {

void SightLayer::update(const PixelContext& context, std::vector<Cell>& changed) {
    const Scene& scene = context.scene;
    if (context.indexed.isNew())
        *this = {};
    std::erase_if(m_gazes, [&](const auto& entry) {
        const auto& [id, gaze] = entry;
        const bool holds = !context.indexed.tilesChanged() && id < std::ssize(scene.entities()) &&
                           scene[id].kind == Kind::Monster && coneOf(scene[id]) == gaze.cone &&
                           scene[id][Field::Sight] == gaze.range &&
                           scene.surface().cellAt(scene[id].place) == gaze.eye;
        if (!holds)
            count(gaze, -1, changed);
        return !holds;
    });
    for (const EntityId id : context.indexed.all(Kind::Monster)) {
        const Entity& monster = scene[id];
        if (coneOf(monster) == Cone{} || m_gazes.contains(id))
            continue;
        Gaze& gaze =
            m_gazes[id] = {scene.surface().cellAt(monster.place), coneOf(monster), monster[Field::Sight]};
        listVisible({scene.surface(), scene.tiles()}, gaze.eye, gaze.range, gaze.cells, gaze.cone);
        std::erase_if(gaze.cells, [&scene](SeenCell seen) { return isRaised(scene.tiles()[seen.cell]); });
        m_watchers.resize(scene.tiles().size());
        count(gaze, 1, changed);
    }
}

bool SightLayer::draw(const PixelContext& context, Cell cell, const TopMark& /*mark*/, Rgb& pixel) const {
    constexpr Rgb kWatched{70, 8, 14};
    if (m_watchers.empty() || m_watchers[cell] == 0 || context.lighting.brightnessAt(cell) == 0)
        return false;
    pixel = kWatched;
    return true;
}

void SightLayer::count(const Gaze& gaze, int change, std::vector<Cell>& changed) {
    for (const SeenCell& seen : gaze.cells) {
        m_watchers[seen.cell] = static_cast<std::uint16_t>(m_watchers[seen.cell] + change);
        changed.push_back(seen.cell);
    }
}

} // namespace coil
