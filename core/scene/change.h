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

    bool operator==(const Open&) const = default;
};
struct Clock {
    Tick tick;

    bool operator==(const Clock&) const = default;
};
/// Lays a run of consecutive cells with one tile.
struct Paint {
    Cell first;
    int count;
    Tile tile;

    bool operator==(const Paint&) const = default;
};
struct Spawn {
    EntityId id;
    Kind kind;
    Place place;

    bool operator==(const Spawn&) const = default;
};
struct Move {
    EntityId id;
    Place place;

    bool operator==(const Move&) const = default;
};
struct Set {
    EntityId id;
    Field field;
    std::int32_t value;

    bool operator==(const Set&) const = default;
};
struct Remove {
    EntityId id;

    bool operator==(const Remove&) const = default;
};
struct Extend {
    EntityId id;
    Node node;
    Instant at;

    bool operator==(const Extend&) const = default;
};
struct Trim {
    EntityId id;
    int count;

    bool operator==(const Trim&) const = default;
};
/// Moves a body's last nodes into another body that has none.
struct Split {
    EntityId id;
    EntityId piece;
    int count;

    bool operator==(const Split&) const = default;
};
/// Puts all the nodes of `piece` behind a body's tail, and leaves `piece` without any. They stay where they
/// lie, so the old tail becomes a warped node.
struct Join {
    EntityId id;
    EntityId piece;

    bool operator==(const Join&) const = default;
};
struct Effect {
    Cue cue;
    int seat = kNoSeat;
    std::int32_t value = 0;
    Place place;

    bool operator==(const Effect&) const = default;
};
/// Gives a body without nodes the history that it had in another Scene. Only a replay's keyframes do this.
struct Resume {
    EntityId id;
    Trail::Serial nextSerial;
    Instant movedAt;

    bool operator==(const Resume&) const = default;
};
/// Notes the tick at which fire passed over a run of consecutive cells.
struct Scorch {
    Cell first;
    int count;
    Tick at;

    bool operator==(const Scorch&) const = default;
};

} // namespace change

/// The only way in which a Scene is altered.
using Change = std::variant<change::Open, change::Clock, change::Paint, change::Spawn, change::Move,
                            change::Set, change::Remove, change::Extend, change::Trim, change::Split,
                            change::Join, change::Effect, change::Resume, change::Scorch>;

} // namespace coil
