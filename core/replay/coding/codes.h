#pragma once

#include <cstdint>

// The numbers in the `moves` and `events` columns. They are the format: add at the end only, before Count.

namespace coil::replay {

/// A number in `moves` is a count of predicted steps times Break::Count, plus what comes after them.
enum class Break : std::uint8_t {
    Left,   ///< The next mover turns.
    Right,  ///< Likewise.
    Tail,   ///< It goes straight on, and its tail starts or stops following.
    Events, ///< A list in `events`.
    Count,
};

enum class Event : std::uint8_t {
    End,   ///< Of the list.
    Step,  ///< The next mover extends, in a way that no Break describes.
    Halt,  ///< The next mover does not move after all.
    Start, ///< Names the next mover, and when it moves.
    Set,
    Spawn,
    Remove,
    Effect,
    Move,
    Trim,
    Split,
    Join,
    Paint,
    Scorch,
    Resume,
    Count,
};

/// How a Step or Move gets to its place.
enum class Way : std::uint8_t {
    Ahead,
    Left,
    Right,
    Veer,   ///< By three numbers in `veers`.
    Jump,   ///< To a place that is spelt out.
    Arrive, ///< Where an actor has got to, with a turn in `veers`.
    Count,
};

/// A Step's number, in `steps`, is its Way times kStepFlags, plus these.
inline constexpr std::uint32_t kTrims = 1;
inline constexpr std::uint32_t kFed = 2;
inline constexpr std::uint32_t kWarped = 4;
inline constexpr std::uint32_t kStepFlags = 8;

/// Which entity an event is about.
enum class Who : std::uint8_t {
    Same,   ///< The one that the last event was about.
    Next,   ///< The id after that.
    Mover,  ///< The one that extended last.
    Player, ///< The player of the mover's seat.
    Spare,  ///< The latest id that was removed and not used again.
    Meal,   ///< The first item that lies where the mover is.
    Listed, ///< In `ids`.
    Count,
};

enum class Where : std::uint8_t {
    Nowhere,    ///< All zeros.
    UnderMover, ///< The mover's place, with angle 0.
    AtMover,
    Centre, ///< Of a cell in `cells`, with angle 0.
    Free,   ///< Face, x, y and angle in `numbers`.
    Count,
};

/// A difference from -kMostSmall to kMostSmall is written in `events`, plus kMostSmall. Any other is written
/// in `numbers`, with kLarge in its stead.
inline constexpr int kMostSmall = 7;
inline constexpr std::uint32_t kLarge = 2 * kMostSmall + 1;
/// An instant is written as how long before the tick's end it lies, or as this if the body last moved then.
inline constexpr int kAsBefore = -1;

} // namespace coil::replay
