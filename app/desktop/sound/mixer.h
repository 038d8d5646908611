#pragma once

#include "app/desktop/sound/synth.h"
#include "app/game/devices/sdl_subsystem.h"

#include <QString>

#include <map>
#include <memory>
#include <optional>

namespace coil {

/// The sound device and the synthesised effects. Any call may take a while, and only one may run at a time.
class Mixer {
public:
    Mixer();
    ~Mixer();

    /// Returns the reason if there is no device to play on.
    std::optional<QString> open();
    void close();
    /// Synthesises an effect on its first use. Does nothing while the device is closed or every voice is in
    /// use.
    void play(const Sound& sound, int step, float pan, float amplitude);

private:
    struct Samples;

    Samples& samplesOf(const Sound& sound, int step);

    std::optional<SdlSubsystem> m_sdl;
    std::map<std::pair<const Sound*, int>, std::unique_ptr<Samples>> m_samples;
    bool m_open = false;
};

} // namespace coil
