#pragma once

#include <cstdint>

namespace coil {

enum class Sfx : std::uint8_t {
    Eat,
    Die,
    OtherDie,
    Hatch,
    Warp,
    Bounty,
    Count,
    Go,
    RoundOver,
    Win,
    Lose,
    Record,
    Pause,
    Join,
    Leave,
    Warning,
    WallRise,
    RivalAppears,
    Expire,
    KeyFound,
    DoorOpens,
    DoorRattles,
    ExitOpens,
    Spotted,
    Howl,
    Caught,
    Heartbeat,
    Summon,
    Flare,
    Inferno,
    Raze,
    VillagerFalls,
    WindUp,
    Throw,
    Shatter,
    Deflect,
    TailBreaks,
    TailRejoins,
    Freeze,
    Parry,
    Charge,
    Refuse,
    MenuMove,
    MenuAccept,
};
inline constexpr int kSfxCount = static_cast<int>(Sfx::MenuAccept) + 1;

/// Interface sounds have a volume of their own.
constexpr bool isInterfaceSound(Sfx sfx) {
    return sfx == Sfx::Pause || sfx == Sfx::Join || sfx == Sfx::Leave || sfx == Sfx::MenuMove ||
           sfx == Sfx::MenuAccept;
}

/// A streak climbs two octaves and stays there.
inline constexpr int kTopStep = 10;

} // namespace coil
