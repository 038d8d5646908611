#pragma once

#include "core/edit/pieces.h"
#include "core/scene/scene.h"

namespace coil {

/// The topmost piece that is seen on a cell. A building is seen on more cells than its own.
std::optional<Piece> pieceSeenAt(const Level& level, Cell cell);
/// Adds the own cell of each building that is seen on any of the cells.
std::vector<Cell> withBuildings(const Level& level, std::vector<Cell> cells);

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
