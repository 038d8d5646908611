#include "app/desktop/input/key_filter.h"

#include "app/desktop/input/keyboard_layout.h"

#include <QGuiApplication>
#include <QInputMethod>
#include <QKeyEvent>
#include <QWindow>

#include <qpa/qwindowsysteminterface.h>
#include <xcb/xcb.h>

namespace coil {
namespace {

bool isDownOnX11(quint32 scanCode) {
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    if (!x11)
        return false;
    const QScopedPointer<xcb_query_keymap_reply_t, QScopedPointerPodDeleter> map(
        xcb_query_keymap_reply(x11->connection(), xcb_query_keymap(x11->connection()), nullptr));
    return map && scanCode / 8 < sizeof map->keys && (map->keys[scanCode / 8] >> scanCode % 8 & 1);
}

} // namespace

KeyFilter::KeyFilter(QWindow& window, KeyBindings& bindings)
    : QObject(&window), m_window(window), m_bindings(bindings) {
    window.installEventFilter(this);
}

bool KeyFilter::eventFilter(QObject* window, QEvent* event) {
    const QEvent::Type type = event->type();
    // Nothing announces a change of layout, but one of these follows it.
    if (type == QEvent::FocusIn || type == QEvent::Enter || type == QEvent::KeyRelease)
        m_bindings.followLayout();
    if (type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride)
        return false;

    const auto& key = static_cast<const QKeyEvent&>(*event);
    if (isUnmarkedRepeat(key)) {
        event->accept(); // which keeps it from shortcuts
        return true;
    }
    if (type == QEvent::ShortcutOverride)
        return false;
    if (key.isAutoRepeat() && (type == QEvent::KeyRelease || !mayRepeat(key)))
        return true;
    if (type == QEvent::KeyPress)
        m_focusAtPress = m_window.focusObject();
    const std::optional<int> usKey = usKeyFor(key);
    if (!usKey)
        return false;
    window->event(event);
    if (!event->isAccepted())
        sendAs(*usKey, key);
    return true;
}

/// X11 repeats a key as a release and a press with one timestamp. Qt marks them only if it reads both at
/// once, which on a busy machine it often does not.
bool KeyFilter::isUnmarkedRepeat(const QKeyEvent& event) {
    // Keys that have been past a screen reader have no timestamp.
    if (event.isAutoRepeat() || event.nativeScanCode() == 0 || event.timestamp() == 0)
        return false;
    const std::pair stroke(event.nativeScanCode(), event.timestamp());
    if (event.type() != QEvent::KeyRelease)
        return stroke == m_lastRelease;
    m_lastRelease = stroke;
    return isDownOnX11(event.nativeScanCode());
}

bool KeyFilter::mayRepeat(const QKeyEvent& event) const {
    const bool hasKeptFocus = m_focusAtPress == m_window.focusObject();
    switch (event.key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
    case Qt::Key_Tab:
    case Qt::Key_Backtab: return true;
    case Qt::Key_Left:
    case Qt::Key_Right: return hasKeptFocus;
    case Qt::Key_Space:
    case Qt::Key_Backspace:
    case Qt::Key_Delete: return hasKeptFocus && QInputMethod::queryFocusObject(Qt::ImEnabled, {}).toBool();
    default: return hasKeptFocus && event.key() < Qt::Key_Escape;
    }
}

void KeyFilter::sendAs(int key, const QKeyEvent& event) {
    if (event.type() == QEvent::KeyPress &&
        QWindowSystemInterface::handleShortcutEvent(&m_window, event.timestamp(), key, event.modifiers(), 0,
                                                    0, 0, {}, event.isAutoRepeat()))
        return;
    QKeyEvent substitute(event.type(), key, event.modifiers(), {}, event.isAutoRepeat());
    static_cast<QObject&>(m_window).event(&substitute);
}

} // namespace coil
