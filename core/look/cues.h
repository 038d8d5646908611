#pragma once

#include "core/base/phrase.h"
#include "core/look/palette.h"
#include "core/look/sound.h"

#include <string_view>

namespace coil {

/// One part of the short animation that a cue sets off at its place.
struct Spark {
    enum class Form : std::uint8_t {
        None,
        Ring,        ///< It widens to its size.
        Scatter,     ///< Copies of its sprite fly out in all directions, and shrink.
        Number,      ///< Its count rises, unless that is 0.
        Celebration, ///< Bursts all over the surface.
    };

    Form form = Form::None;
    std::string_view sprite = "spark";
    Rgb colour;
    float opacity = 1;
    float size = 0.6F; ///< Cells.
    int count = 0;
    float speed = 0;           ///< Cells a second, at first.
    float delay = 0;           ///< Seconds.
    bool addsLight = false;    ///< It brightens what lies under it, and covers nothing.
    bool waitsForFire = false; ///< If a loop's fire caused it, it starts when that is seen to arrive.
};

/// How a moment is shown on a replay's timeline.
struct MarkerLook {
    std::string_view icon; ///< Empty for an effect that is not worth a marker.
    std::string_view kind; ///< One word, as `coilctl replay events` prints it.
    Phrase sentence;       ///< In which %1 is the seat's name. Deaths and verdicts have words of their own.
};
inline constexpr std::string_view kKeyKind = "key";
inline constexpr std::string_view kLoopKind = "loop";
inline constexpr std::string_view kMedalKind = "medal";
inline constexpr std::string_view kRivalKind = "rival-crashed";

/// How one effect is heard, seen, and marked on a replay's timeline.
struct CueLook {
    /// The gain of what happens to a bot that has company.
    static constexpr float kBotGain = 0.16F;

    const Sound* sound = nullptr;
    std::optional<float> gain; ///< From 0 to 1. Without one, it is loud for people and quiet for bots.
    bool isCentred = false;    ///< It comes from the middle, and not from its place.
    int step = 0;              ///< How far up the scale it is played.
    bool climbs = false;       ///< When a person repeats it quickly, it goes a step higher each time.
    std::array<Spark, 3> sparks;
    MarkerLook marker;
};

/// `isPerson` says whether a person has the effect's seat.
CueLook lookOf(const change::Effect& effect, const SeatColours& seats = {}, bool isPerson = false);

} // namespace coil
