#pragma once

#include "core/scene/time.h"
#include "core/scene/trail.h"
#include "core/scene/vocabulary.h"
#include "core/surface/terrain.h"

#include <variant>

namespace coil {

/// Ids are small and are used again after their entity is removed.
using EntityId = std::int32_t;
inline constexpr EntityId kNoEntity = -1;
inline constexpr EntityId kStage = 0;

namespace change {

/// Starts afresh: a surface that is all floor, and the stage as the only entity.
struct Open {
    Surface surface;
};
struct Clock {
    Tick tick;
};
/// Lays a run of consecutive cells with one tile.
struct Paint {
    Cell first;
    int count;
    Tile tile;
};
struct Spawn {
    EntityId id;
    Kind kind;
    Place place;
};
struct Move {
    EntityId id;
    Place place;
};
struct Set {
    EntityId id;
    Field field;
    std::int32_t value;
};
struct Remove {
    EntityId id;
};
struct Extend {
    EntityId id;
    Node node;
    Instant at;
};
struct Trim {
    EntityId id;
    int count;
};
/// Moves a body's last nodes into another body that has none.
struct Split {
    EntityId id;
    EntityId piece;
    int count;
};
/// Puts all the nodes of `piece` behind a body's tail, and leaves `piece` without any.
struct Join {
    EntityId id;
    EntityId piece;
};
struct Effect {
    Cue cue;
    int seat = kNoSeat;
    std::int32_t value = 0;
    Place place;
};
/// Gives a body without nodes the history that it had in another Scene. Only a replay's keyframes do this.
struct Resume {
    EntityId id;
    Trail::Serial nextSerial;
    Instant movedAt;
};

} // namespace change

/// The only way in which a Scene is altered.
using Change = std::variant<change::Open, change::Clock, change::Paint, change::Spawn, change::Move,
                            change::Set, change::Remove, change::Extend, change::Trim, change::Split,
                            change::Join, change::Effect, change::Resume>;

} // namespace coil
