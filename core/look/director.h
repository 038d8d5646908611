#pragma once

#include "core/scene/indexed_scene.h"

// Whom to show to those who only watch. It reads Scenes alone, so it serves play, replays and films alike.

namespace coil {

/// The seat that is on show.
struct Shot {
    int seat = kNoSeat;
    Tick since = 0;
    Tick aliveAt = 0; ///< When the seat was last seen to have a living body.

    bool operator==(const Shot&) const = default;
};

/// A shot lasts at least this long, unless its subject dies.
inline constexpr Tick kShortestShot = ticksIn(5000);
/// It stays on a death for this long.
inline constexpr Tick kShotAfterDeath = ticksIn(1200);

/// How likely it is that something is about to happen to a living body: 0 on an open floor, and 100 or more
/// when it is shut in or hunted.
int suspenseOf(const IndexedScene& indexed, const Entity& body);

/// The shot for a Scene, given that for an earlier one, or an empty Shot to begin with or after a jump.
Shot nextShot(const IndexedScene& indexed, Shot shot);

} // namespace coil
