#include "app/desktop/sound/music_player.h"

#include "app/desktop/sound/synth.h"
#include "core/base/refusal.h"

#include <fluidsynth.h>

#include <algorithm>

namespace coil {
namespace {

/// FluidSynth starts notes only this often.
constexpr std::size_t kBlockFrames = 64;
/// Puts music at about -22 LUFS when its volume is at the default.
constexpr float kFullGain = 2.9F;
constexpr int kPanController = 10;
constexpr int kReverbController = 91;

fluid_settings_t* newSynthSettings() {
    fluid_settings_t* settings = new_fluid_settings();
    fluid_settings_setnum(settings, "synth.sample-rate", kSampleRate);
    fluid_settings_setint(settings, "synth.polyphony", 64);
    fluid_settings_setint(settings, "synth.chorus.active", 0);
    fluid_settings_setnum(settings, "synth.reverb.room-size", 0.7);
    fluid_settings_setint(settings, "synth.dynamic-sample-loading", 1);
    fluid_settings_setint(settings, "synth.lock-memory", 0);
    return settings;
}

} // namespace

MusicPlayer::MusicPlayer()
    : m_settings(newSynthSettings(), delete_fluid_settings),
      m_synth(new_fluid_synth(m_settings.get()), delete_fluid_synth),
      m_instruments(fluid_synth_sfload(m_synth.get(), COIL_SOUND_FONT, 0)) {
    if (m_instruments == FLUID_FAILED)
        throw Refusal(COIL_SOUND_FONT);
}

void MusicPlayer::play(const MusicPiece& piece, int intensity, float amplitude) {
    const std::scoped_lock lock(m_mutex);
    if (m_piece != &piece)
        choose(piece);
    fluid_synth_set_gain(m_synth.get(), amplitude * kFullGain);
    m_intensity = intensity;
    m_isPlaying = true;
}

void MusicPlayer::choose(const MusicPiece& piece) {
    fluid_synth_all_notes_off(m_synth.get(), -1);
    m_piece = &piece;
    m_bar = m_frame = 0;
    for (int channel = 0; const MusicPart& part : piece.parts) {
        const bool isDrum = part.program == MusicPart::kDrums;
        const bool isCentred = part.line.empty() || part.key <= 36;
        fluid_synth_program_select(m_synth.get(), channel, m_instruments, isDrum ? MusicPart::kDrums : 0,
                                   isDrum ? 0 : part.program);
        fluid_synth_cc(m_synth.get(), channel, kPanController, isCentred ? 64 : 44 + 40 * (channel % 2));
        fluid_synth_cc(m_synth.get(), channel++, kReverbController, 90);
    }
}

void MusicPlayer::stop() {
    const std::scoped_lock lock(m_mutex);
    fluid_synth_all_notes_off(m_synth.get(), -1);
    m_isPlaying = false;
    m_frame = 0;
}

void MusicPlayer::render(std::span<float> stereo) {
    const std::scoped_lock lock(m_mutex);
    while (!stereo.empty()) {
        const int frames = static_cast<int>(std::min(stereo.size() / 2, kBlockFrames));
        if (m_isPlaying) {
            takeDueSteps();
            m_frame += frames;
        }
        fluid_synth_write_float(m_synth.get(), frames, stereo.data(), 0, 2, stereo.data(), 1, 2);
        stereo = stereo.subspan(2 * frames);
    }
}

void MusicPlayer::takeDueSteps() {
    const int barFrames = 4 * 60 * kSampleRate / m_piece->beatsPerMinute;
    if (m_frame >= barFrames) {
        m_frame = 0;
        ++m_bar;
    }
    if (m_frame == 0) {
        m_steps = stepsOf(*m_piece, m_bar, m_intensity);
        std::ranges::reverse(m_steps);
    }
    for (; !m_steps.empty() && m_steps.back().time * barFrames <= m_frame; m_steps.pop_back()) {
        const MusicStep& step = m_steps.back();
        fluid_synth_all_notes_off(m_synth.get(), step.part);
        for (const int key : step.keys)
            fluid_synth_noteon(m_synth.get(), step.part, key, step.velocity);
    }
}

} // namespace coil
