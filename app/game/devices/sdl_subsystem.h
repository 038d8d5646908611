#pragma once

#include <cstdint>

namespace coil {

/// Keeps one part of SDL running. SDL counts the users of its parts without a lock, and gamepads and sound
/// start on different threads, so all starting and stopping goes through here, one at a time.
class SdlSubsystem {
public:
    /// Takes an SDL_INIT_ flag. After a failure, SDL_GetError() says why.
    explicit SdlSubsystem(std::uint32_t flag);
    ~SdlSubsystem();
    SdlSubsystem(const SdlSubsystem&) = delete;
    SdlSubsystem& operator=(const SdlSubsystem&) = delete;

    bool running() const { return m_running; }

private:
    std::uint32_t m_flag;
    bool m_running = false;
};

} // namespace coil
