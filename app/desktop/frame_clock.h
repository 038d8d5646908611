#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QPointer>
#include <QTimer>

class QQuickWindow;

namespace coil {

/// Beats once before each frame that someone has asked for. When nobody asks, or the window is minimised,
/// nothing runs. Where the display does not pace the window, as in software OpenGL, the clock holds it to the
/// screen's rate.
class FrameClock : public QObject {
    Q_OBJECT

public:
    FrameClock();

    void attach(QQuickWindow* window);
    void setPaced(bool paced) { m_paced = paced; }
    /// Then it also beats while the window is minimised or hidden, as LEDs need.
    void setRunsUnseen(bool runs);
    /// Asks for one more beat.
    void request();

Q_SIGNALS:
    /// `elapsed` is in seconds since the last beat, and never more than a stutter's worth.
    void beat(float elapsed);

private:
    void onDue();
    void onFrame();
    void onSwapped();
    void schedule();

    QPointer<QQuickWindow> m_window;
    QTimer m_wait;
    QElapsedTimer m_clock;
    // Nanoseconds on m_clock.
    qint64 m_lastBeat = 0;
    qint64 m_nextBeat = 0;
    bool m_paced = true;
    bool m_runsUnseen = false;
    bool m_wanted = false;
    bool m_drawing = false;
};

} // namespace coil
