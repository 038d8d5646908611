#pragma once

#include "core/level/level.h"
#include "core/scene/scene.h"

namespace coil {

/// How a level's rules dress what all modes have. It is read off a match that they start.
class Look {
public:
    /// Costs a match only when the level's rules are not those of the last call.
    void follow(const Level& level);

    Theme theme() const { return m_theme; }
    /// False if the rules take no notice of drawn food.
    bool servesFood() const { return m_food.has_value(); }
    /// All that lies on a level's map.
    std::vector<Entity> portray(const Level& level) const;

private:
    Level m_sample;
    Theme m_theme = Theme::Lawn;
    Figure m_body = Figure::Snake;
    std::optional<Figure> m_food;
};

} // namespace coil
