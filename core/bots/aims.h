#pragma once

#include "core/bots/board_view.h"
#include "core/scene/memory.h"

namespace coil {

/// A sort of cell that a snake wants to reach.
struct Aim {
    enum class Sort : std::uint8_t { Item, Key, Exit, Unexplored };

    Sort sort = Sort::Item;
    bool wins = false; ///< The snake need not live on afterwards.

    bool operator==(const Aim&) const = default;
};

/// Where a level asks a snake to go next. In the dark it knows only what the players' map shows.
class Aims {
public:
    explicit Aims(const World& world);

    void update(const Snake& snake);

    /// The most pressing first.
    std::span<const Aim> all() const { return m_aims; }
    bool isGoal(Aim aim, Cell cell) const {
        if (aim.sort == Aim::Sort::Item)
            return m_world.board().itemAt(cell) != kNoEntity && isKnown(cell);
        return aim.sort == Aim::Sort::Unexplored ? !isKnown(cell) : isKeyOrExit(aim.sort, cell);
    }
    bool isKnown(Cell cell) const { return !m_isDark || m_map.contains(cell); }
    /// What has never been lit is taken to be open.
    bool seemsOpen(Cell cell) const {
        return m_world.board().isOpen(cell) || (m_isDark && cell != kNoCell && !isKnown(cell));
    }

private:
    bool isKeyOrExit(Aim::Sort sort, Cell cell) const;
    bool isLastMeal(const Snake& snake) const;

    const World& m_world;
    std::vector<EntityId> m_exits;
    bool m_isDark = false;
    RememberedMap m_map;
    std::vector<Aim> m_aims;
};

} // namespace coil
