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
    /// The same for a picture that is only an ornament. Without a graphics card it waits two frames, not one.
    void requestSparingly();

Q_SIGNALS:
    /// `elapsed` is in seconds since the last beat, and never more than a stutter's worth.
    void beat(float elapsed);

private:
    enum class Need : std::uint8_t { None, AfterTwoFrames, NextFrame };

    bool eventFilter(QObject* window, QEvent* event) override;
    int millisecondsUntilDue() const;
    void raiseNeed(Need need);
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
    qint64 m_period = 0;
    bool m_paced = true;
    bool m_runsUnseen = false;
    Need m_need = Need::None;
    bool m_drawing = false;
};

} // namespace coil
