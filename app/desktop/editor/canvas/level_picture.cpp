#include "app/desktop/editor/canvas/level_picture.h"

#include "core/edit/level_delta.h"

namespace coil {
namespace {

/// Longer than any item takes to pop up, or any camera to arrive.
constexpr float kRestSeconds = 2;

} // namespace

LevelPicture::LevelPicture() {
    m_picture.setReducedMotion(true);
}

const LevelAppearance& LevelPicture::appearanceOf(const Level& level) {
    m_appearance.update(level);
    return m_appearance;
}

void LevelPicture::show(const Level& level, std::vector<Entity> entities) {
    const Theme theme = appearanceOf(level).theme();
    const Scene& scene = m_scene.scene();
    if (scene.surface() != level.surface || scene.stage().as<Theme>(Field::Theme) != theme) {
        apply(change::Open{level.surface});
        apply(change::Set{kStage, Field::Theme, static_cast<int>(theme)});
        m_entities.clear();
    }
    if (!m_skipsTiles)
        layTiles(level.tiles);

    for (std::size_t index = 0; index < std::max(entities.size(), m_entities.size()); ++index) {
        const bool was = index < m_entities.size();
        const bool is = index < entities.size();
        if (was && is && entities[index] == m_entities[index])
            continue;
        const auto id = static_cast<EntityId>(kStage + 1 + index);
        if (was)
            apply(change::Remove{id});
        if (is)
            spawn(id, entities[index]);
        m_hasNewEntities = true;
    }
    m_entities = std::move(entities);
}

void LevelPicture::draw(float elapsed) {
    m_picture.draw(m_scene, 0, {}, elapsed);
    if (std::exchange(m_hasNewEntities, false))
        drawAtRest();
}

void LevelPicture::drawAtRest() {
    draw(kRestSeconds);
}

void LevelPicture::layTiles(std::span<const Tile> tiles) {
    const std::span<const Tile> laid = m_scene.scene().tiles();
    for (Cell cell = 0; cell < std::ssize(tiles);) {
        const Cell first = firstDifference(tiles, laid, cell);
        cell = first;
        while (cell < std::ssize(tiles) && tiles[cell] == tiles[first] && tiles[cell] != laid[cell])
            ++cell;
        if (cell > first)
            apply(change::Paint{first, cell - first, tiles[first]});
    }
}

void LevelPicture::spawn(EntityId id, const Entity& entity) {
    apply(change::Spawn{id, entity.kind, entity.place});
    for (int field = 0; const int value : entity.fields)
        apply(change::Set{id, static_cast<Field>(field++), value});
    for (auto serial = entity.trail.tailSerial(); serial <= entity.trail.headSerial(); ++serial)
        apply(change::Extend{id, entity.trail.at(serial), 0});
}

} // namespace coil
