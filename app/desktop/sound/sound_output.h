#pragma once

#include "core/look/music.h"
#include "core/look/sound.h"

namespace coil {

/// A run of meals climbs two octaves and stays there.
inline constexpr int kTopStep = 10;

/// Where a Soundtrack plays: the Speaker, or the sound of a film.
class SoundOutput {
public:
    virtual ~SoundOutput() = default;

    /// `pan` runs from -1 (left) to 1, `gain` from 0 to 1, and `step` climbs the scale from 0 to kTopStep.
    virtual void play(const Sound& sound, float pan = 0, float gain = 1, int step = 0) = 0;
    /// Plays music for a while longer, so call it for each frame of play.
    virtual void playMusic(const MusicPiece& piece, int intensity) = 0;
};

} // namespace coil
