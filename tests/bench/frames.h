#pragma once

#include "tests/support/desktop.h"

namespace coil::bench {

inline constexpr double kFrame = 16.7; // milliseconds

inline double millisecondsOf(const QElapsedTimer& timer) {
    return timer.nsecsElapsed() / 1e6;
}

/// Returns after the first frame that is drawn with the condition true.
inline void drawUntil(testing::Desktop& desktop, const std::function<bool()>& isShown) {
    QEventLoop loop;
    QObject::connect(desktop.window, &QQuickWindow::frameSwapped, &loop,
                     [&] { isShown() ? loop.quit() : desktop.window->update(); });
    desktop.window->update();
    loop.exec();
}

/// The times of frames that the display does not pace, in order of length. `act` runs before each.
inline std::vector<double>
timeFrames(testing::Desktop& desktop, int seconds, const std::function<void()>& act = [] {}) {
    desktop.app.services().clock.setPaced(false);
    QTest::qWait(500);
    std::vector<double> frames;
    QElapsedTimer frame;
    const QDeadlineTimer end{std::chrono::seconds(seconds)};
    drawUntil(desktop, [&] {
        if (frame.isValid())
            frames.push_back(millisecondsOf(frame));
        frame.start();
        act();
        return end.hasExpired();
    });
    std::ranges::sort(frames);
    return frames;
}

inline double p99(const std::vector<double>& sorted) {
    return sorted[sorted.size() * 99 / 100];
}

} // namespace coil::bench
