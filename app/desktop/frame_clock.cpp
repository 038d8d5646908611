#include "app/desktop/frame_clock.h"

#include "app/desktop/graphics.h"

#include <QQuickWindow>
#include <QScreen>

namespace coil {
namespace {

constexpr float kLongestStep = 0.1F; // seconds
/// The clock runs this much faster than the screen, so that a display that does pace is never kept waiting.
constexpr double kHeadroom = 1.03;
constexpr double kLeastRate = 60; // frames a second, for screens that name no rate

} // namespace

FrameClock::FrameClock() {
    m_clock.start();
    m_wait.setSingleShot(true);
    m_wait.setTimerType(Qt::PreciseTimer);
}

void FrameClock::attach(QQuickWindow* window) {
    m_window = window;
    connect(&m_wait, &QTimer::timeout, window, [this] { onDue(); });
    // Queued, since a window that is half destroyed also reports this.
    connect(window, &QWindow::visibilityChanged, this, &FrameClock::schedule, Qt::QueuedConnection);
    window->installEventFilter(this);
    connect(window, &QQuickWindow::afterAnimating, this, &FrameClock::onFrame);
    connect(window, &QQuickWindow::frameSwapped, this, &FrameClock::onSwapped, Qt::QueuedConnection);
    schedule();
}

void FrameClock::request() {
    raiseNeed(Need::NextFrame);
}

void FrameClock::requestSparingly() {
    raiseNeed(drawsInSoftware() ? Need::AfterTwoFrames : Need::NextFrame);
}

void FrameClock::raiseNeed(Need need) {
    if (need <= m_need)
        return;
    m_need = need;
    if (!m_drawing)
        schedule();
}

void FrameClock::setRunsUnseen(bool runs) {
    m_runsUnseen = runs;
    schedule();
}

// Qt asks for another frame after each that a beat has changed. Unless that one waits too, nothing is paced.
bool FrameClock::eventFilter(QObject* /*window*/, QEvent* event) {
    const int wait = event->type() == QEvent::UpdateRequest ? millisecondsUntilDue() : 0;
    if (wait > 0)
        m_wait.start(wait);
    return wait > 0;
}

int FrameClock::millisecondsUntilDue() const {
    const qint64 due = m_need == Need::AfterTwoFrames ? m_lastBeat + 2 * m_period : m_nextBeat;
    return m_paced ? static_cast<int>(std::max<qint64>(due - m_clock.nsecsElapsed(), 0) / 1'000'000) : 0;
}

void FrameClock::onDue() {
    if (m_runsUnseen && (!m_window->isExposed() || m_window->visibility() == QWindow::Minimized)) {
        onFrame();
        onSwapped();
        return;
    }
    m_window->update();
    if (m_runsUnseen) // The window may be hidden before it draws.
        m_wait.start(static_cast<int>(1000 * kLongestStep));
}

void FrameClock::onFrame() {
    if (std::exchange(m_need, Need::None) == Need::None)
        return;
    const qint64 now = m_clock.nsecsElapsed();
    m_period =
        static_cast<qint64>(1e9 / (std::max(m_window->screen()->refreshRate(), kLeastRate) * kHeadroom));
    m_nextBeat = std::clamp(m_nextBeat + m_period, now + m_period / 2, now + m_period);
    m_drawing = true;
    m_wait.stop();
    Q_EMIT beat(std::min((now - std::exchange(m_lastBeat, now)) / 1e9F, kLongestStep));
}

void FrameClock::onSwapped() {
    m_drawing = false;
    schedule();
}

void FrameClock::schedule() {
    if (m_need == Need::None || !m_window || (!m_runsUnseen && m_window->visibility() == QWindow::Minimized))
        return;
    m_wait.start(millisecondsUntilDue());
}

} // namespace coil
