#pragma once

#include "core/base/contract.h"
#include "core/scene/change.h"

#include <optional>
#include <span>

namespace coil {

struct Entity {
    Kind kind = Kind::None;
    Place place; ///< A body's place is its head's.
    std::array<std::int32_t, static_cast<int>(Field::Count)> fields{};

    Trail trail;
    Instant movedAt = 0;          ///< When the head last advanced; 0 while the body lies as it was laid.
    std::optional<Node> lastTail; ///< The node that the tail left in that move, unless it stayed.

    std::int32_t operator[](Field field) const { return fields[static_cast<int>(field)]; }
    template <class Enum>
    Enum as(Field field) const {
        return static_cast<Enum>((*this)[field]);
    }
    template <class Value>
    Entity& with(Field field, Value value) {
        fields[static_cast<int>(field)] = static_cast<std::int32_t>(value);
        return *this;
    }
    int seat() const { return (*this)[Field::Owner] - 1; }
    Figure figure() const { return as<Figure>(Field::Figure); }
    bool isDying() const { return kind == Kind::Body && as<BodyState>(Field::State) == BodyState::Dying; }

    bool operator==(const Entity&) const = default;
};

/// Everything that can be seen of a match. A plain value that knows no mode and no rule.
class Scene {
public:
    const Surface& surface() const { return m_surface; }
    Tick tick() const { return m_tick; }
    std::span<const Tile> tiles() const { return m_tiles; }
    /// Per cell, the last tick at which fire passed over it, or 0. Empty until there has been a fire.
    std::span<const Tick> scorches() const { return m_scorches; }
    Tick scorchedAt(Cell cell) const { return m_scorches.empty() ? 0 : m_scorches[cell]; }

    /// Indexed by id; unused ids have Kind::None.
    std::span<const Entity> entities() const { return m_entities; }
    const Entity& operator[](EntityId id) const {
        COIL_ASSERT(id >= 0 && id < std::ssize(m_entities));
        return m_entities[id];
    }
    const Entity& stage() const { return m_entities[kStage]; }
    /// Null when nobody sits there.
    const Entity* player(int seat) const;
    /// Null when the seat has no living body.
    const Entity* body(int seat) const;

    /// The change must fit this scene: its ids, cells and counts are only asserted.
    void apply(const Change& change) {
        std::visit([this](const auto& alternative) { apply(alternative); }, change);
    }
    void apply(const change::Open& open);
    void apply(const change::Clock& clock) { m_tick = clock.tick; }
    void apply(const change::Paint& paint);
    void apply(const change::Spawn& spawn);
    void apply(const change::Move& move) { existing(move.id).place = move.place; }
    void apply(const change::Set& set) { existing(set.id).fields[static_cast<int>(set.field)] = set.value; }
    void apply(const change::Remove& remove);
    void apply(const change::Extend& extend);
    void apply(const change::Trim& trim);
    void apply(const change::Split& split);
    void apply(const change::Join& join);
    void apply(const change::Effect& /*effect*/) {}
    void apply(const change::Resume& resume);
    void apply(const change::Scorch& scorch);

    bool operator==(const Scene&) const = default;

private:
    Entity& existing(EntityId id) {
        COIL_ASSERT((*this)[id].kind != Kind::None);
        return m_entities[id];
    }

    Surface m_surface;
    Tick m_tick = 0;
    std::vector<Tile> m_tiles;
    std::vector<Tick> m_scorches;
    std::vector<Entity> m_entities;
};

// These two run at every move.

inline void Scene::apply(const change::Extend& extend) {
    Entity& body = existing(extend.id);
    body.trail.extend(extend.node);
    body.place = extend.node.place;
    body.movedAt = extend.at;
    body.lastTail.reset();
}

inline void Scene::apply(const change::Trim& trim) {
    Entity& body = existing(trim.id);
    COIL_ASSERT(trim.count >= 1 && trim.count <= body.trail.size());
    body.lastTail = body.trail.at(body.trail.tailSerial() + trim.count - 1);
    body.trail.trim(trim.count);
}

} // namespace coil
