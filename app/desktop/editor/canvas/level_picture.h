#pragma once

#include "app/desktop/editor/canvas/level_appearance.h"
#include "app/desktop/render/picture.h"

namespace coil {

/// A picture of a level that no match runs. It works out the Changes that lead from one level to the next.
class LevelPicture {
public:
    LevelPicture();

    /// Another surface or theme opens the picture afresh, which resets its views.
    void show(const Level& level) { show(level, appearanceOf(level).entitiesOf(level)); }
    /// With other entities than those that the level holds.
    void show(const Level& level, std::vector<Entity> entities);
    /// Meanwhile show() leaves the tiles as they are, since nothing would draw them.
    void setSkipsTiles(bool skips) { m_skipsTiles = skips; }
    const LevelAppearance& appearanceOf(const Level& level);
    /// `elapsed` is in seconds, and moves the cameras.
    void draw(float elapsed);
    /// Draws it with all motion at its end.
    void drawAtRest();

    Picture& picture() { return m_picture; }

private:
    void layTiles(std::span<const Tile> tiles);
    void spawn(EntityId id, const Entity& entity);
    void apply(const Change& change) { m_scene.apply({&change, 1}); }

    LevelAppearance m_appearance;
    IndexedScene m_scene;
    Picture m_picture;
    std::vector<Entity> m_entities; ///< Their ids follow the stage's.
    bool m_hasNewEntities = false;
    bool m_skipsTiles = false;
};

} // namespace coil
