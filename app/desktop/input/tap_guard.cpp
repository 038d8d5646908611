#include "app/desktop/input/tap_guard.h"

#include <QKeyEvent>

namespace coil {
namespace {

// Pads have their own numbers, from 0.
constexpr int kKeyboardDevice = -1;
constexpr int kMouseDevice = -2;
constexpr std::chrono::milliseconds kPauseBetweenRuns(800);
constexpr std::chrono::milliseconds kDoublePressTime(400);
constexpr double kStillPixels = 8;

/// People press these in quick succession on purpose, on both sides of a dialog's opening.
bool isNavigation(int key) {
    return key == Qt::Key_Escape || key == Qt::Key_Tab || key == Qt::Key_Backtab ||
           (key >= Qt::Key_Left && key <= Qt::Key_Down);
}

} // namespace

void TapGuard::protect(QQuickItem* dialog, bool interrupts, int deafMilliseconds) {
    std::erase_if(m_dialogs, [dialog](const Dialog& old) { return !old.item || old.item == dialog; });
    m_dialogs.push_back({dialog, interrupts, Clock::now() + std::chrono::milliseconds(deafMilliseconds)});
}

bool TapGuard::blocks(int pad, Gamepads::Button button) {
    const auto now = std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now().time_since_epoch());
    return notePress({pad, static_cast<int>(button)}, now) && button > Gamepads::Button::Right;
}

bool TapGuard::eventFilter(QObject* target, QEvent* event) {
    if (!target->isWindowType())
        return false;
    // The keys that pressMenuKey() types have been through blocks() already.
    if (event->type() == QEvent::KeyPress && event->spontaneous()) {
        const auto& key = static_cast<const QKeyEvent&>(*event);
        return notePress({kKeyboardDevice, key.key()}, std::chrono::milliseconds(key.timestamp())) &&
               (key.isAutoRepeat() || !isNavigation(key.key()));
    }
    if (event->type() == QEvent::MouseButtonPress) {
        const auto& mouse = static_cast<const QMouseEvent&>(*event);
        m_blockedClick = notePress({kMouseDevice, static_cast<int>(mouse.button())},
                                   std::chrono::milliseconds(mouse.timestamp()), mouse.scenePosition());
        return m_blockedClick;
    }
    return event->type() == QEvent::MouseButtonDblClick && m_blockedClick;
}

bool TapGuard::notePress(Source source, std::chrono::milliseconds time, std::optional<QPointF> place) {
    Run& run = m_runs[source];
    const std::chrono::milliseconds pause = time - std::exchange(run.last, time);
    const bool hasMoved =
        place && (*place - std::exchange(m_lastPlace, *place)).manhattanLength() > kStillPixels;
    if (pause > kPauseBetweenRuns)
        run.began = Clock::now();
    if (std::exchange(m_lastSource, source) != source || pause > kDoublePressTime || hasMoved)
        run.unbrokenSince = Clock::now();

    return std::ranges::any_of(m_dialogs, [&](const Dialog& dialog) {
        const QQuickItem* item = dialog.item;
        return item && item->isVisible() &&
               (place ? item->contains(item->mapFromScene(*place)) : item->hasActiveFocus()) &&
               (dialog.interrupts ? run.began : run.unbrokenSince) < dialog.listensFrom;
    });
}

} // namespace coil
