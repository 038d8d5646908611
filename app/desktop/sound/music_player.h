#pragma once

#include "core/look/music.h"

#include <fluidsynth/types.h>

#include <memory>
#include <mutex>
#include <span>

namespace coil {

/// Plays a MusicPiece on FluidSynth, as samples are asked for. One thread may render while another plays and
/// stops.
class MusicPlayer {
public:
    /// Throws Refusal if the instruments are not installed.
    MusicPlayer();

    /// Takes up a piece where it was stopped, or another from its start, which reads its instruments from
    /// the disk. A new intensity holds from the next bar. `amplitude` runs from 0 to 1.
    void play(const MusicPiece& piece, int intensity, float amplitude);
    /// Lets the notes die away.
    void stop();
    /// Left and right alternate.
    void render(std::span<float> stereo);

private:
    void choose(const MusicPiece& piece);
    void takeDueSteps();

    std::unique_ptr<fluid_settings_t, void (*)(fluid_settings_t*)> m_settings;
    std::unique_ptr<fluid_synth_t, void (*)(fluid_synth_t*)> m_synth;
    int m_instruments = 0;

    std::mutex m_mutex;
    const MusicPiece* m_piece = nullptr;
    bool m_isPlaying = false;
    int m_intensity = 0;
    int m_bar = 0;
    int m_frame = 0;                ///< Within the bar.
    std::vector<MusicStep> m_steps; ///< What is left of the bar, last first.
};

} // namespace coil
