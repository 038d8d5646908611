#pragma once

#include <atomic>

namespace coil {

/// How everything is shown to the person at this machine. Like the language, it holds for the whole program:
/// views, thumbnails, films, LEDs and phones. Nothing that decides a match may read it.
struct alignas(2) VisualAids {
    bool isColourBlind = false;
    bool isHighContrast = false;

    bool operator==(const VisualAids&) const = default;
};

namespace detail {
inline std::atomic<VisualAids> chosenVisualAids;
}

/// Any thread may ask.
inline VisualAids visualAids() {
    return detail::chosenVisualAids.load(std::memory_order_relaxed);
}

/// Each picture follows when it is next drawn.
inline void setVisualAids(VisualAids aids) {
    detail::chosenVisualAids.store(aids, std::memory_order_relaxed);
}

} // namespace coil
