#pragma once

#include "core/scene/indexed_scene.h"

#include <string_view>

// Music is in C major or A minor, so the pentatonic effects of sound.h are always in its key.

namespace coil {

inline constexpr int kTopIntensity = 3;

/// One instrument, and what it plays.
///
/// A line has one word for each bar, and repeats. A word's characters divide the bar evenly: `c` to `b` are
/// the notes from the part's key up, and `C` to `B` the octave above. `1`, `3`, `5`, `8` and `0` climb the
/// bar's chord, and `*` is the whole of it. `x` strikes the key itself, and `o` does so softly. `-` holds a
/// note, and `.` is a rest.
struct MusicPart {
    static constexpr int kDrums = 128;

    int program = 0;       ///< Of General MIDI, counting from 0, or kDrums.
    int key = 60;          ///< As in MIDI: a C, or which drum.
    int velocity = 64;     ///< Up to 127.
    int intensity = 0;     ///< The least at which it plays.
    std::string_view line; ///< Empty for a part that plays the tune.
};

struct MusicSection {
    std::string_view chords; ///< Each bar's root. Its chord is the triad of white keys on that note.
    std::string_view tune;   ///< A line of as many bars.
};

/// A theme's music and ambience, which repeats for ever.
struct MusicPiece {
    int beatsPerMinute = 100; ///< A bar has four.
    /// The order of the sections, where `A` is the first. A small letter leaves out the tune.
    std::string_view form;
    std::vector<MusicSection> sections;
    std::vector<MusicPart> parts;
};

/// A part ends the notes that it holds, and strikes these, if any.
struct MusicStep {
    double time = 0; ///< From 0 to 1, within its bar.
    int part = 0;
    int velocity = 0;
    std::vector<int> keys;
};

const MusicPiece& musicOf(Theme theme);
/// How many bars pass before the piece repeats.
int barsOf(const MusicPiece& piece);
/// In order of time. Bars count on through the repeats.
std::vector<MusicStep> stepsOf(const MusicPiece& piece, int bar, int intensity);
/// From 0 to kTopIntensity. It rises with progress towards a goal, or else with the longest snake, and is at
/// its top in danger.
int intensityOf(const IndexedScene& scene);

} // namespace coil
