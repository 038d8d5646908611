#include "app/desktop/input/menu_keys.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QWindow>

namespace coil {
namespace {

Qt::Key keyFor(Gamepads::Button button) {
    using Button = Gamepads::Button;
    switch (button) {
    case Button::Up: return Qt::Key_Up;
    case Button::Down: return Qt::Key_Down;
    case Button::Left: return Qt::Key_Left;
    case Button::Right: return Qt::Key_Right;
    case Button::Accept:
    case Button::Start: return Qt::Key_Return;
    case Button::Back: return Qt::Key_Escape;
    case Button::TurnLeft: return Qt::Key_Backtab;
    case Button::TurnRight: return Qt::Key_Tab;
    default: return Qt::Key_unknown;
    }
}

} // namespace

void pressMenuKey(QWindow& window, Gamepads::Button button) {
    if (const Qt::Key key = keyFor(button); key != Qt::Key_unknown)
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease})
            QCoreApplication::postEvent(&window, new QKeyEvent(type, key, Qt::NoModifier));
}

} // namespace coil
