#pragma once

#include "core/look/palette.h"

#include <chrono>
#include <deque>
#include <string>

namespace coil::led {

/// Words for the LEDs.
struct Caption {
    struct Line {
        std::string text;
        Rgb colour{255, 255, 255};

        bool operator==(const Line&) const = default;
    };

    std::vector<Line> lines; ///< None for no caption.
    bool covers = false;     ///< The game is dimmed behind it. Otherwise it lies faintly behind the top.
    std::vector<Rgb> podium; ///< The colours of up to three steps under the lines, the winner's first.

    bool operator==(const Caption&) const = default;
};

/// Writes captions on every face of a rig. What does not fit scrolls.
class CaptionOverlay {
public:
    using Duration = std::chrono::nanoseconds;

    explicit CaptionOverlay(const Surface& rig) : m_rig(rig) {}

    /// Shows it after those before it, for as long as it takes to read.
    void announce(Caption caption);
    /// Drops all that were announced.
    void clear();
    bool isAnnouncing() const { return !m_waiting.empty(); }
    /// `standing` shows while nothing is announced.
    void advance(Duration elapsed, const Caption& standing);

    const Caption& caption() const { return m_shown; }
    /// Valid while `picture` is, and until the next call.
    std::span<const Rgb> over(std::span<const Rgb> picture);

private:
    void show(const Caption& caption);
    /// One colour for each cell of a face. `progress` is as for textPixels().
    std::vector<Rgb> inkAt(int progress) const;
    /// How many of a face's rows, from the top, the caption may take.
    int textHeight() const;
    int podiumHeight() const;
    Duration readingTime() const;

    Surface m_rig;
    std::deque<Caption> m_waiting;
    Caption m_shown;
    Duration m_age{};
    int m_travel = 0; ///< How many pixels it scrolls.
    int m_inkedAt = 0;
    std::vector<Rgb> m_ink;
    std::vector<Rgb> m_pixels;
};

} // namespace coil::led
