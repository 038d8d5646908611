#include "core/look/lighting.h"

#include <algorithm>
#include <utility>

namespace coil {
namespace {

constexpr int kBrightnessAtRim = 70;

} // namespace

bool Lighting::update(const IndexedScene& indexed, std::vector<Cell>& changed) {
    const Scene& scene = indexed.scene();
    const int range = m_lightsOn ? 0 : std::clamp(scene.stage()[Field::Light], 0, kMostLight);
    const bool isNew = std::exchange(m_range, range) != range || indexed.isNew();
    if (!isDark())
        return isNew;
    if (isNew) {
        m_brightness.assign(scene.surface().cellCount(), 0);
        m_lit.clear();
    }

    m_map.update(scene);
    changed.insert(changed.end(), m_map.changedCells().begin(), m_map.changedCells().end());
    m_newLamps.clear();
    for (const EntityId id : indexed.all(Kind::Body))
        if (bearsLight(scene[id]))
            m_newLamps.push_back(scene.surface().cellAt(scene[id].place));
    std::swap(m_lamps, m_newLamps);
    if (isNew || m_lamps != m_newLamps || indexed.tilesChanged())
        relight(scene, changed);
    return isNew;
}

bool Lighting::shows(const Entity& entity, Cell cell) const {
    if (entity.kind == Kind::Item || entity.kind == Kind::Prop)
        return isKnown(cell) || isOpenExit(entity);
    return brightnessAt(cell) > 0 || bearsLight(entity) ||
           (entity.kind == Kind::Monster && showsInTheDark(entity));
}

void Lighting::relight(const Scene& scene, std::vector<Cell>& changed) {
    for (const Cell cell : m_lit)
        m_brightness[changed.emplace_back(cell)] = 0;
    m_lit.clear();
    for (const Cell lamp : m_lamps) {
        listLit({scene.surface(), scene.tiles()}, lamp, m_range, m_glimpses);
        for (const auto& [cell, squaredDistance] : m_glimpses) {
            const int brightness = 255 - (255 - kBrightnessAtRim) * squaredDistance / (m_range * m_range);
            m_brightness[cell] = static_cast<std::uint8_t>(std::max<int>(m_brightness[cell], brightness));
            m_lit.push_back(changed.emplace_back(cell));
        }
    }
}

} // namespace coil
