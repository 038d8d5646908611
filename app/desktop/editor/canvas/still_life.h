#pragma once

#include "app/desktop/editor/canvas/look.h"
#include "app/desktop/render/picture.h"

namespace coil {

/// A picture of a level that no match runs. It works out the Changes that lead from one level to the next.
class StillLife {
public:
    StillLife();

    /// Another surface or theme opens the picture afresh, which resets its views.
    void arrange(const Level& level) { arrange(level, dress(level).portray(level)); }
    /// With other entities than those that the level holds.
    void arrange(const Level& level, std::vector<Entity> entities);
    const Look& dress(const Level& level);
    /// `elapsed` is in seconds, and moves the cameras.
    void draw(float elapsed);
    /// Draws it with all motion at its end.
    void drawAtRest();

    Picture& picture() { return m_picture; }

private:
    void layTiles(std::span<const Tile> tiles);
    void spawn(EntityId id, const Entity& entity);
    void apply(const Change& change) { m_scene.apply({&change, 1}); }

    Look m_look;
    IndexedScene m_scene;
    Picture m_picture;
    std::vector<Entity> m_entities; ///< Their ids follow the stage's.
    bool m_hasNewEntities = false;
};

} // namespace coil
