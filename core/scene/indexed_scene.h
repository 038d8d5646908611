#pragma once

#include "core/scene/cell_lists.h"
#include "core/scene/scene.h"

namespace coil {

/// A Scene that also knows what lies on each cell, and which cells may look different since it was last
/// drawn. Pictures follow it at the cost of what changed.
class IndexedScene {
public:
    /// An item, a prop, or one node of a body. A cell may hold several.
    struct Mark {
        EntityId id;
        Trail::Serial serial; ///< Of the node; 0 for what has no trail.
    };

    const Scene& scene() const { return m_scene; }
    void apply(std::span<const Change> changes);
    /// Jumps to any other scene. On the same surface, only cells that may differ count as changed.
    void jumpTo(const Scene& scene);

    /// Calls `visit(Mark)` for each mark on a cell, in no fixed order.
    template <class Visit>
    void forEachMark(Cell cell, Visit visit) const {
        m_marks.forEach(cell, [&visit](PackedMark mark) { visit(Mark{mark.id, mark.serial}); });
    }

    /// The entities of one kind, in no fixed order.
    std::span<const EntityId> all(Kind kind) const { return m_byKind[static_cast<int>(kind)]; }

    /// True when the scene was opened since markDrawn(): every cell has changed, listed or not.
    bool isNew() const { return m_isNew; }
    bool tilesChanged() const { return m_tilesChanged; }
    std::span<const Cell> changedCells() const { return m_changed; }
    void markDrawn();

private:
    /// Leaves room at its end for the list's link.
    struct PackedMark {
        Trail::Serial serial = 0;
        EntityId id = kNoEntity;

        bool operator==(const PackedMark&) const = default;
    };

    void apply(const change::Open& open);
    void apply(const change::Paint& paint);
    void apply(const change::Spawn& spawn);
    void apply(const change::Move& move);
    void apply(const change::Set& set);
    void apply(const change::Remove& remove);
    void apply(const change::Extend& extend);
    void apply(const change::Trim& trim);
    void apply(const change::Split& split);
    void apply(const change::Join& join);
    void apply(const change::Scorch& scorch);
    void apply(const change::Clock& clock) { m_scene.apply(clock); }
    void apply(const change::Effect& /*effect*/) {}
    void apply(const change::Resume& resume) { m_scene.apply(resume); }

    /// Calls `visit(Cell, Mark)` for everything that an entity puts on the surface.
    template <class Visit>
    void forEachMarkOf(EntityId id, Visit visit) const;
    /// Enters a new entity under its kind and on its cells.
    void enter(EntityId id);
    void link(EntityId id);
    void unlink(EntityId id);
    void link(Cell cell, Mark mark);
    void unlink(Cell cell, Mark mark);
    void markChanged(Cell cell);
    Cell cellOf(const Node& node) const { return m_scene.surface().cellAt(node.place); }

    Scene m_scene;
    CellLists<PackedMark> m_marks;
    std::array<std::vector<EntityId>, static_cast<int>(Kind::Count)> m_byKind;
    std::vector<int> m_rankInKind; ///< Per entity, its place in m_byKind.

    bool m_isNew = false;
    bool m_tilesChanged = false;
    std::vector<Cell> m_changed;
    std::vector<std::uint8_t> m_isChanged;
};

} // namespace coil
