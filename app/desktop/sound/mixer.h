#pragma once

#include "app/desktop/sound/music_player.h"
#include "app/desktop/sound/synth.h"
#include "app/game/devices/sdl_subsystem.h"

#include <QString>

#include <map>
#include <memory>
#include <optional>

namespace coil {

/// For effects that pile up. One effect alone is left as it is.
void roundOffPeaks(std::span<float> samples);
/// The far side fades, but not to nothing, which is unpleasant on headphones.
inline float sideGain(float panAway) {
    return 1 - 0.8F * std::max(panAway, 0.0F);
}

/// The sound device, the effects and the music. Any call may take a while, and only one may run at a time.
class Mixer {
public:
    Mixer();
    ~Mixer();

    /// Returns the reason if there is no device to play on.
    std::optional<QString> open();
    bool isOpen() const { return m_open; }
    void close();
    /// Synthesises an effect on its first use. Does nothing while the device is closed or every voice is in
    /// use.
    void play(const Sound& sound, int step, float pan, float amplitude);
    /// As MusicPlayer's, and throws as that does. Does nothing while the device is closed.
    void playMusic(const MusicPiece& piece, int intensity, float amplitude);
    void stopMusic();

private:
    struct Samples;

    Samples& samplesOf(const Sound& sound, int step);

    std::optional<SdlSubsystem> m_sdl;
    std::map<std::pair<const Sound*, int>, std::unique_ptr<Samples>> m_samples;
    std::optional<MusicPlayer> m_music; ///< Made on its first use.
    bool m_open = false;
};

} // namespace coil
