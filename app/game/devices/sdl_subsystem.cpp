#include "app/game/devices/sdl_subsystem.h"

#include <SDL.h>

#include <mutex>

namespace coil {
namespace {

std::mutex oneAtATime;

} // namespace

SdlSubsystem::SdlSubsystem(std::uint32_t flag) : m_flag(flag) {
    const std::scoped_lock lock(oneAtATime);
    // Otherwise SDL turns Ctrl+C into an event of its own, and the program would not stop.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    m_running = SDL_InitSubSystem(flag) == 0;
}

SdlSubsystem::~SdlSubsystem() {
    const std::scoped_lock lock(oneAtATime);
    if (m_running)
        SDL_QuitSubSystem(m_flag);
}

} // namespace coil
