#include "app/desktop/sound/mixer.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include <cmath>
#include <span>

namespace coil {
namespace {

constexpr int kBufferFrames = 512; // 11 ms
constexpr int kVoices = 48;

std::span<float> samplesIn(Uint8* stream, int bytes) {
    return {reinterpret_cast<float*>(stream), bytes / sizeof(float)};
}

void limit(void* /*unused*/, Uint8* stream, int bytes) {
    roundOffPeaks(samplesIn(stream, bytes));
}

void renderMusic(void* player, Uint8* stream, int bytes) {
    static_cast<MusicPlayer*>(player)->render(samplesIn(stream, bytes));
}

Uint8 sideLevel(float panAway) {
    return std::lround(255 * sideGain(panAway));
}

} // namespace

void roundOffPeaks(std::span<float> samples) {
    constexpr float knee = 0.6F;
    constexpr float room = 0.38F;
    for (float& sample : samples)
        if (std::abs(sample) > knee)
            sample = std::copysign(knee + room * std::tanh((std::abs(sample) - knee) / room), sample);
}

struct Mixer::Samples {
    std::vector<float> stereo;
    Mix_Chunk chunk{};
};

Mixer::Mixer() = default;

Mixer::~Mixer() {
    close();
}

std::optional<QString> Mixer::open() {
    if (!m_sdl)
        m_sdl.emplace(SDL_INIT_AUDIO);
    // No change of format is allowed, so SDL converts for a device that wants another.
    m_open =
        m_sdl->running() && Mix_OpenAudioDevice(kSampleRate, AUDIO_F32SYS, 2, kBufferFrames, nullptr, 0) == 0;
    if (!m_open) {
        QString reason = QString::fromUtf8(SDL_GetError());
        m_sdl.reset();
        return reason;
    }
    Mix_AllocateChannels(kVoices);
    Mix_SetPostMix(limit, nullptr);
    return std::nullopt;
}

void Mixer::close() {
    if (!std::exchange(m_open, false))
        return;
    Mix_HookMusic(nullptr, nullptr);
    Mix_CloseAudio();
}

void Mixer::play(const Sound& sound, int step, float pan, float amplitude) {
    const int voice = m_open ? Mix_GroupAvailable(-1) : -1;
    if (voice < 0)
        return;
    Mix_SetPanning(voice, sideLevel(pan), sideLevel(-pan));
    Mix_Volume(voice, static_cast<int>(std::ceil(amplitude * MIX_MAX_VOLUME)));
    Mix_PlayChannel(voice, &samplesOf(sound, step).chunk, 0);
}

void Mixer::playMusic(const MusicPiece& piece, int intensity, float amplitude) {
    if (!m_open)
        return;
    if (!m_music)
        m_music.emplace();
    m_music->play(piece, intensity, amplitude);
    Mix_HookMusic(renderMusic, &*m_music);
}

void Mixer::stopMusic() {
    if (m_music)
        m_music->stop();
}

Mixer::Samples& Mixer::samplesOf(const Sound& sound, int step) {
    std::unique_ptr<Samples>& samples = m_samples[{&sound, step}];
    if (!samples) {
        const std::vector<float> mono = synthesise(sound, step);
        samples = std::make_unique<Samples>();
        samples->stereo.resize(2 * mono.size());
        for (std::size_t i = 0; i < samples->stereo.size(); ++i)
            samples->stereo[i] = mono[i / 2];
        samples->chunk = {.abuf = reinterpret_cast<Uint8*>(samples->stereo.data()),
                          .alen = static_cast<Uint32>(samples->stereo.size() * sizeof(float)),
                          .volume = MIX_MAX_VOLUME};
    }
    return *samples;
}

} // namespace coil
