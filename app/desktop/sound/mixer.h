#pragma once

#include "app/desktop/sound/sfx.h"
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
    void play(Sfx sfx, int step, float pan, float amplitude);

private:
    struct Clip;

    Clip& clipOf(Sfx sfx, int step);

    std::optional<SdlSubsystem> m_sdl;
    std::map<std::pair<Sfx, int>, std::unique_ptr<Clip>> m_clips;
    bool m_open = false;
};

} // namespace coil
