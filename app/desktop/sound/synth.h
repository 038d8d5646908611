#pragma once

#include <cstdint>
#include <vector>

namespace coil {

inline constexpr int kSampleRate = 48000;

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
    double level = 1; ///< Beside the recipe's other notes.
    double bend = 0;  ///< It starts this many semitones off, and glides to its pitch.
};

struct Recipe {
    double loudness = 0; ///< Of the loudest tenth of a second, in dB of full scale.
    double echo = 0;     ///< The first echo's share of the sound.
    std::vector<Note> notes;
};

/// Echoes included.
int lengthMs(const Recipe& recipe);

/// Mono samples that start and end in silence, played `step` degrees up the scale.
std::vector<float> synthesise(const Recipe& recipe, int step = 0);

} // namespace coil
