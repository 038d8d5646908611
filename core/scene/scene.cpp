#include "core/scene/scene.h"

#include <algorithm>

namespace coil {

const Entity* Scene::player(int seat) const {
    const auto found = std::ranges::find_if(m_entities, [seat](const Entity& entity) {
        return entity.kind == Kind::Player && entity.seat() == seat;
    });
    return found == m_entities.end() ? nullptr : &*found;
}

const Entity* Scene::body(int seat) const {
    const auto found = std::ranges::find_if(m_entities, [seat](const Entity& entity) {
        return entity.kind == Kind::Body && entity.seat() == seat && !entity.isDying();
    });
    return found == m_entities.end() ? nullptr : &*found;
}

void Scene::apply(const change::Open& open) {
    m_surface = open.surface;
    m_tick = 0;
    m_tiles.assign(open.surface.cellCount(), Tile::Floor);
    m_scorches.clear();
    m_entities.assign(1, Entity{.kind = Kind::Stage});
}

void Scene::apply(const change::Paint& paint) {
    COIL_ASSERT(paint.first >= 0 && paint.count <= m_surface.cellCount() - paint.first);
    std::fill_n(m_tiles.begin() + paint.first, paint.count, paint.tile);
}

void Scene::apply(const change::Spawn& spawn) {
    if (spawn.id >= std::ssize(m_entities))
        m_entities.resize(spawn.id + 1);
    COIL_ASSERT((*this)[spawn.id].kind == Kind::None && spawn.kind != Kind::None);
    m_entities[spawn.id].kind = spawn.kind;
    m_entities[spawn.id].place = spawn.place;
}

void Scene::apply(const change::Remove& remove) {
    COIL_ASSERT(remove.id != kStage);
    Entity& entity = existing(remove.id);
    entity.trail.clear();
    entity = Entity{.trail = std::move(entity.trail)};
}

void Scene::apply(const change::Split& split) {
    Entity& body = existing(split.id);
    Entity& piece = existing(split.piece);
    COIL_ASSERT(piece.trail.empty() && split.count >= 1 && split.count <= body.trail.size());
    body.trail.splitInto(piece.trail, split.count);
    body.lastTail.reset();
    piece.place = piece.trail.head().place;
}

void Scene::apply(const change::Join& join) {
    COIL_ASSERT(join.id != join.piece);
    Entity& body = existing(join.id);
    body.trail.join(existing(join.piece).trail);
    body.lastTail.reset();
    m_entities[join.piece].trail.clear();
}

void Scene::apply(const change::Resume& resume) {
    COIL_ASSERT(existing(resume.id).trail.empty());
    m_entities[resume.id].trail.clear(resume.nextSerial);
    m_entities[resume.id].movedAt = resume.movedAt;
}

void Scene::apply(const change::Scorch& scorch) {
    COIL_ASSERT(scorch.first >= 0 && scorch.count <= m_surface.cellCount() - scorch.first);
    m_scorches.resize(m_tiles.size());
    std::fill_n(m_scorches.begin() + scorch.first, scorch.count, scorch.at);
}

} // namespace coil
