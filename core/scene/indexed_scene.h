#pragma once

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

    /// Calls `visit(Mark)` for each mark on a cell, in no fixed order.
    template <class Visit>
    void forEachMark(Cell cell, Visit visit) const {
        for (int link = m_firstLink[cell]; link != kNoLink; link = m_links[link].next)
            visit(Mark{m_links[link].id, m_links[link].serial});
    }

    /// The entities of one kind, in no fixed order.
    std::span<const EntityId> all(Kind kind) const { return m_byKind[static_cast<int>(kind)]; }

    /// True when the scene was opened since markDrawn(): every cell has changed, listed or not.
    bool isNew() const { return m_isNew; }
    bool tilesChanged() const { return m_tilesChanged; }
    std::span<const Cell> changedCells() const { return m_changed; }
    void markDrawn();

private:
    struct Link {
        Trail::Serial serial;
        EntityId id;
        int next;
    };
    static constexpr int kNoLink = -1;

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
    void apply(const change::Clock& clock) { m_scene.apply(clock); }
    void apply(const change::Effect& /*effect*/) {}

    /// Calls `visit(Cell, Mark)` for everything that an entity puts on the surface.
    template <class Visit>
    void forEachMarkOf(EntityId id, Visit visit) const;
    void link(EntityId id);
    void unlink(EntityId id);
    void link(Cell cell, Mark mark);
    void unlink(Cell cell, Mark mark);
    void touch(Cell cell);
    Cell cellOf(const Node& node) const { return m_scene.surface().cellAt(node.place); }

    Scene m_scene;
    std::vector<int> m_firstLink; ///< Per cell.
    std::vector<Link> m_links;
    int m_spareLink = kNoLink;
    std::array<std::vector<EntityId>, static_cast<int>(Kind::Count)> m_byKind;
    std::vector<int> m_rankInKind; ///< Per entity, its place in m_byKind.

    bool m_isNew = false;
    bool m_tilesChanged = false;
    std::vector<Cell> m_changed;
    std::vector<std::uint8_t> m_isChanged;
};

} // namespace coil
