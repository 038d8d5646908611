#pragma once

#include <cstdint>
#include <initializer_list>

namespace coil {

enum class Timbre : std::uint8_t {
    Round,  ///< Nearly a sine: bubbles and thumps.
    Mallet, ///< A wooden bar.
    Bell,
    Reed, ///< Warm and hollow, with a soft start.
    Air,  ///< Noise in a band round the pitch.
};

struct Note {
    Timbre timbre = Timbre::Round;
    int degree = 0; ///< On the pentatonic scale C D E G A: 0 is middle C, and 5 the octave above.
    int startMs = 0;
    int lengthMs = 0; ///< Until it has died away.
    double level = 1; ///< Beside the sound's other notes.
    double bend = 0;  ///< It starts this many semitones off, and glides to its pitch.
};

/// A sound effect, as notes for the synthesiser. Each is a constant, and is known by its address.
struct Sound {
    double loudness = 0; ///< Of the loudest tenth of a second, in dB of full scale.
    double echo = 0;     ///< The first echo's share of the sound.
    std::initializer_list<Note> notes;
    bool isOfInterface = false; ///< Such sounds have a volume of their own.
};

/// The words that sounds are written in. Good news rises, and bad news falls.
namespace sounds {

using enum Timbre;

// One pentatonic scale, so that whatever sounds together is in harmony.
// clang-format off
enum Degree : std::int8_t {
    A2 = -6,
    C3, D3, E3, G3, A3,
    C4, D4, E4, G4, A4,
    C5, D5, E5, G5, A5,
    C6, D6, E6, G6, A6,
    C7,
};
// clang-format on

// What is heard often is quieter than what is heard once.
inline constexpr double kFaint = -29;
inline constexpr double kQuiet = -24;
inline constexpr double kPlain = -20;
inline constexpr double kBold = -17;

inline constexpr double kDry = 0;
inline constexpr double kRoom = 0.14;
inline constexpr double kHall = 0.3;

} // namespace sounds
} // namespace coil
