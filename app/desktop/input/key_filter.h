#pragma once

#include "app/desktop/input/key_bindings.h"

#include <QPointer>

class QKeyEvent;
class QWindow;

namespace coil {

/// Stands between a window and its keyboard, so that no control has to allow for held keys or for layouts.
/// A held key repeats only where it types or moves. A key that nothing takes is tried again as usKeyFor() it.
class KeyFilter : public QObject {
public:
    /// The window owns it.
    KeyFilter(QWindow& window, KeyBindings& bindings);

private:
    bool eventFilter(QObject* window, QEvent* event) override;
    bool isUnmarkedRepeat(const QKeyEvent& event);
    bool mayRepeat(const QKeyEvent& event) const;
    void sendAs(int key, const QKeyEvent& event);

    QWindow& m_window;
    KeyBindings& m_bindings;
    QPointer<QObject> m_focusAtPress;
    std::pair<quint32, quint64> m_lastRelease; ///< Its scan code and timestamp.
};

} // namespace coil
