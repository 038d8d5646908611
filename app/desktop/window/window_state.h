#pragma once

#include "app/desktop/settings/preferences.h"

#include <QRect>
#include <QTimer>

class QWindow;

namespace coil {

/// Shows a window where it last was, as far as the screen has room, and keeps its place, its size and whether
/// it is maximised in the settings. It also keeps the window and Preferences::fullScreen in step.
class WindowState : public QObject {
public:
    /// The window owns it, and must still be hidden. Its size is the one for a first run.
    WindowState(QWindow& window, Preferences& preferences);

private:
    bool eventFilter(QObject* window, QEvent* event) override;
    void fitToScreen();
    void applyStates();
    void record();

    QWindow& m_window;
    Preferences& m_preferences;
    // While it is neither maximised nor full screen:
    QSize m_size;
    std::optional<QPoint> m_position; ///< Of the frame.
    bool m_isMaximised;
    bool m_isFullScreen;
    /// A window manager announces a new state and its size apart, so they are read once both have come.
    QTimer m_settling;
};

} // namespace coil
