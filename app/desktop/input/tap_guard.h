#pragma once

#include "app/game/devices/gamepads.h"

#include <QQuickItem>

#include <chrono>
#include <map>

namespace coil {

/// Keeps a finger that is already tapping from answering a dialog that appears under it. Presses of one key
/// or button in quick succession form a run, and a dialog gets nothing of a run that began before it. It
/// works as an event filter on the application, since Qt's popups filter the window's clicks first.
class TapGuard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    /// Guards a dialog from now, for as long as it is visible. One that was asked for is guarded only from
    /// a double press of what opened it. One that `interrupts` is guarded from every run, and also from those
    /// that begin in its first `deafMilliseconds`.
    Q_INVOKABLE void protect(QQuickItem* dialog, bool interrupts, int deafMilliseconds = 0);
    /// Notes a pad's press, and returns whether it must be kept from the menus.
    bool blocks(int pad, Gamepads::Button button);

private:
    using Clock = std::chrono::steady_clock;
    /// A device, and its key or button.
    using Source = std::pair<int, int>;

    struct Run {
        std::chrono::milliseconds last{}; ///< By the device's clock, which a slow frame does not disturb.
        Clock::time_point began;
        Clock::time_point unbrokenSince; ///< Since then it has been as quick and still as a double click.
    };
    struct Dialog {
        QPointer<QQuickItem> item;
        bool interrupts;
        Clock::time_point listensFrom;
    };

    bool eventFilter(QObject* target, QEvent* event) override;
    /// Only the mouse has a place.
    bool notePress(Source source, std::chrono::milliseconds time, std::optional<QPointF> place = {});

    std::map<Source, Run> m_runs;
    std::vector<Dialog> m_dialogs;
    Source m_lastSource;
    QPointF m_lastPlace;
    bool m_blockedClick = false;
};

} // namespace coil
