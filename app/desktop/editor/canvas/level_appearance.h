#pragma once

#include "core/level/level.h"
#include "core/scene/scene.h"

namespace coil {

/// The theme and figures that a level's rules give to its map, starts and food. They are read off a sample
/// match.
class LevelAppearance {
public:
    /// Costs a match only when the level's rules are not those of the last call.
    void update(const Level& level);

    Theme theme() const { return m_theme; }
    /// False if the rules take no notice of drawn food.
    bool usesDrawnFood() const { return m_food.has_value(); }
    /// All that lies on a level's map.
    std::vector<Entity> entitiesOf(const Level& level) const;

private:
    Level m_sample;
    Theme m_theme = Theme::Lawn;
    Figure m_body = Figure::Snake;
    std::optional<Figure> m_food;
};

} // namespace coil
