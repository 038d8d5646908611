#include "core/replay/coding/keyframe.h"

#include "core/scene/runs.h"

#include <algorithm>

namespace coil::replay {
namespace {

void addTrail(std::vector<Change>& changes, EntityId id, const Entity& body) {
    const Trail& trail = body.trail;
    const Trail::Serial first = trail.tailSerial() - body.lastTail.has_value();
    if (first != 0 || body.movedAt != 0)
        changes.emplace_back(change::Resume{id, first, body.movedAt});
    if (body.lastTail)
        changes.emplace_back(change::Extend{id, *body.lastTail, body.movedAt});
    for (auto serial = trail.tailSerial(); serial <= trail.headSerial(); ++serial)
        changes.emplace_back(change::Extend{id, trail.at(serial), body.movedAt});
    if (body.lastTail)
        changes.emplace_back(change::Trim{id, 1});
    if (!trail.empty() && trail.head().place != body.place)
        changes.emplace_back(change::Move{id, body.place});
}

void addEntity(std::vector<Change>& changes, EntityId id, const Entity& entity) {
    if (id != kStage)
        changes.emplace_back(change::Spawn{id, entity.kind, entity.trail.empty() ? entity.place : Place{}});
    addTrail(changes, id, entity); // While there is no Period, all its nodes are due at once.
    for (int field = 0; field < std::ssize(entity.fields); ++field)
        if (entity.fields[field] != 0)
            changes.emplace_back(change::Set{id, static_cast<Field>(field), entity.fields[field]});
}

} // namespace

Scene mapOf(const Surface& surface, std::span<const Tile> tiles) {
    Scene map;
    map.apply(change::Open{surface});
    forEachRun(tiles,
               [&map](Cell first, int count, Tile tile) { map.apply(change::Paint{first, count, tile}); });
    return map;
}

Scene mapAt(Scene map, Tick tick) {
    map.apply(change::Clock{tick});
    return map;
}

std::vector<Change> keyframeOf(const Scene& scene, const Scene& map) {
    std::vector<Change> changes;
    forEachRun(scene.tiles(), [&](Cell first, int count, Tile tile) {
        if (std::ranges::count(map.tiles().subspan(first, count), tile) != count)
            changes.emplace_back(change::Paint{first, count, tile});
    });
    forEachRun(scene.scorches(), [&changes](Cell first, int count, Tick at) {
        if (at != 0)
            changes.emplace_back(change::Scorch{first, count, at});
    });

    const auto last = static_cast<EntityId>(scene.entities().size() - 1);
    for (EntityId id = kStage; id <= last; ++id)
        if (scene[id].kind != Kind::None)
            addEntity(changes, id, scene[id]);
    if (scene[last].kind == Kind::None) // A scene remembers how many ids it has needed.
        changes.insert(changes.end(), {change::Spawn{last, Kind::Prop}, change::Remove{last}});
    return changes;
}

} // namespace coil::replay
