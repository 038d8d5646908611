#include "core/scene/indexed_scene.h"

namespace coil {

void IndexedScene::apply(std::span<const Change> changes) {
    for (const Change& change : changes)
        std::visit([this](const auto& alternative) { apply(alternative); }, change);
}

void IndexedScene::markDrawn() {
    for (const Cell cell : m_changed)
        m_isChanged[cell] = false;
    m_changed.clear();
    m_isNew = m_tilesChanged = false;
}

template <class Visit>
void IndexedScene::forEachMarkOf(EntityId id, Visit visit) const {
    const Entity& entity = m_scene[id];
    if (entity.kind == Kind::Item || entity.kind == Kind::Prop)
        visit(m_scene.surface().cellAt(entity.place), Mark{id, 0});
    for (auto serial = entity.trail.tailSerial(); serial <= entity.trail.headSerial(); ++serial)
        visit(cellOf(entity.trail.at(serial)), Mark{id, serial});
}

void IndexedScene::jumpTo(const Scene& scene) {
    if (scene.surface() != m_scene.surface())
        apply(change::Open{scene.surface()});
    if (!std::ranges::equal(scene.tiles(), m_scene.tiles())) {
        m_tilesChanged = true;
        for (Cell cell = 0; cell < std::ssize(scene.tiles()); ++cell)
            if (scene.tiles()[cell] != m_scene.tiles()[cell])
                markChanged(cell);
    }
    if (!std::ranges::equal(scene.scorches(), m_scene.scorches()))
        for (Cell cell = 0; cell < std::ssize(scene.tiles()); ++cell)
            if (scene.scorchedAt(cell) != m_scene.scorchedAt(cell))
                markChanged(cell);
    for (std::vector<EntityId>& kindred : m_byKind) {
        for (const EntityId id : kindred)
            forEachMarkOf(id, [this](Cell cell, Mark /*mark*/) {
                m_marks.clear(cell);
                markChanged(cell);
            });
        kindred.clear();
    }
    m_scene = scene;
    for (EntityId id = kStage + 1; id < std::ssize(scene.entities()); ++id)
        if (scene[id].kind != Kind::None)
            enter(id);
}

void IndexedScene::apply(const change::Open& open) {
    *this = {};
    m_scene.apply(open);
    m_marks = CellLists<PackedMark>(open.surface.cellCount());
    m_isChanged.assign(open.surface.cellCount(), false);
    m_isNew = m_tilesChanged = true;
}

void IndexedScene::apply(const change::Paint& paint) {
    m_scene.apply(paint);
    m_tilesChanged = true;
    for (int offset = 0; offset < paint.count; ++offset)
        markChanged(paint.first + offset);
}

void IndexedScene::apply(const change::Scorch& scorch) {
    m_scene.apply(scorch);
    for (int offset = 0; offset < scorch.count; ++offset)
        markChanged(scorch.first + offset);
}

void IndexedScene::apply(const change::Spawn& spawn) {
    m_scene.apply(spawn);
    enter(spawn.id);
}

void IndexedScene::apply(const change::Move& move) {
    if (m_scene[move.id].kind == Kind::Body) // Its nodes stay where they are.
        return m_scene.apply(move);
    unlink(move.id);
    m_scene.apply(move);
    link(move.id);
}

void IndexedScene::apply(const change::Set& set) {
    m_scene.apply(set);
    if (set.field != Field::Period)
        forEachMarkOf(set.id, [this](Cell cell, Mark /*mark*/) { markChanged(cell); });
}

void IndexedScene::apply(const change::Remove& remove) {
    unlink(remove.id);
    std::vector<EntityId>& kindred = m_byKind[static_cast<int>(m_scene[remove.id].kind)];
    kindred[m_rankInKind[remove.id]] = kindred.back();
    m_rankInKind[kindred.back()] = m_rankInKind[remove.id];
    kindred.pop_back();
    m_scene.apply(remove);
}

void IndexedScene::apply(const change::Extend& extend) {
    const Trail& trail = m_scene[extend.id].trail;
    if (!trail.empty())
        markChanged(cellOf(trail.head()));
    m_scene.apply(extend);
    link(cellOf(extend.node), {extend.id, trail.headSerial()});
}

void IndexedScene::apply(const change::Trim& trim) {
    const Trail& trail = m_scene[trim.id].trail;
    for (auto serial = trail.tailSerial(); serial < trail.tailSerial() + trim.count; ++serial)
        unlink(cellOf(trail.at(serial)), {trim.id, serial});
    m_scene.apply(trim);
}

void IndexedScene::apply(const change::Split& split) {
    const Trail& trail = m_scene[split.id].trail;
    // Newest first, which is the order of a cell's marks.
    for (auto serial = trail.tailSerial() + split.count - 1; serial >= trail.tailSerial(); --serial)
        unlink(cellOf(trail.at(serial)), {split.id, serial});
    m_scene.apply(split);
    link(split.piece);
}

void IndexedScene::apply(const change::Join& join) {
    const Trail& trail = m_scene[join.id].trail;
    const auto oldTail = trail.tailSerial();
    unlink(join.piece);
    m_scene.apply(join);
    for (auto serial = trail.tailSerial(); serial < oldTail; ++serial)
        link(cellOf(trail.at(serial)), {join.id, serial});
}

void IndexedScene::enter(EntityId id) {
    std::vector<EntityId>& kindred = m_byKind[static_cast<int>(m_scene[id].kind)];
    m_rankInKind.resize(m_scene.entities().size());
    m_rankInKind[id] = static_cast<int>(kindred.size());
    kindred.push_back(id);
    link(id);
}

void IndexedScene::link(EntityId id) {
    forEachMarkOf(id, [this](Cell cell, Mark mark) { link(cell, mark); });
}

void IndexedScene::unlink(EntityId id) {
    forEachMarkOf(id, [this](Cell cell, Mark mark) { unlink(cell, mark); });
}

void IndexedScene::link(Cell cell, Mark mark) {
    m_marks.add(cell, {mark.serial, mark.id});
    markChanged(cell);
}

void IndexedScene::unlink(Cell cell, Mark mark) {
    m_marks.remove(cell, {mark.serial, mark.id});
    markChanged(cell);
}

void IndexedScene::markChanged(Cell cell) {
    if (!m_isChanged[cell]) {
        m_isChanged[cell] = true;
        m_changed.push_back(cell);
    }
}

} // namespace coil
