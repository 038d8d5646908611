#include "app/desktop/window/window_state.h"

#include "app/base/logging.h"

#include <QGuiApplication>
#include <QScreen>
#include <QWindow>

namespace coil {
namespace {

constexpr const char* kSizeKey = "window/size";
constexpr const char* kPositionKey = "window/position";
constexpr const char* kMaximisedKey = "window/maximised";
/// Room for the frame, whose size is not known until the window is shown.
constexpr QSize kFrameSize(8, 40);
constexpr std::chrono::milliseconds kSettlingTime(300);

} // namespace

WindowState::WindowState(QWindow& window, Preferences& preferences)
    : QObject(&window),
      m_window(window),
      m_preferences(preferences),
      m_size(preferences.file().value(kSizeKey).toSize()),
      m_isMaximised(preferences.file().value(kMaximisedKey).toBool()),
      m_isFullScreen(preferences.fullScreen) {
    fitToScreen();
    applyStates();
    window.setVisible(true);

    m_settling.setSingleShot(true);
    connect(&m_settling, &QTimer::timeout, this, &WindowState::record);
    connect(&preferences, &Preferences::changed, this, [this] {
        if (m_preferences.fullScreen != m_isFullScreen) {
            m_isFullScreen = m_preferences.fullScreen;
            applyStates();
        }
    });
    window.installEventFilter(this);
    m_settling.start(kSettlingTime);
}

bool WindowState::eventFilter(QObject* /*window*/, QEvent* event) {
    if (const QEvent::Type type = event->type(); type == QEvent::Close)
        record();
    else if (type == QEvent::Move || type == QEvent::Resize || type == QEvent::WindowStateChange)
        m_settling.start(kSettlingTime);
    return false;
}

void WindowState::fitToScreen() {
    const QVariant position = m_preferences.file().value(kPositionKey);
    const QRect last(position.toPoint(), m_size.isEmpty() ? m_window.size() : m_size);
    const QScreen* screen =
        position.canConvert<QPoint>() ? QGuiApplication::screenAt(last.center()) : nullptr;
    const QRect room = (screen ? screen : m_window.screen())->availableGeometry();
    const QSize largest = room.size() - kFrameSize;
    m_size = last.size().expandedTo(m_window.minimumSize()).boundedTo(largest);
    m_window.setMinimumSize(m_window.minimumSize().boundedTo(largest));
    m_window.resize(m_size);
    if (screen) {
        const QSize slack = largest - m_size;
        m_window.setFramePosition({qBound(room.x(), last.x(), room.x() + slack.width()),
                                   qBound(room.y(), last.y(), room.y() + slack.height())});
    }
    qCDebug(windowLog) << "opening with" << m_size << "on" << room;
}

void WindowState::applyStates() {
    m_window.setWindowStates(Qt::WindowStates()
                                 .setFlag(Qt::WindowMaximized, m_isMaximised)
                                 .setFlag(Qt::WindowFullScreen, m_isFullScreen));
}

void WindowState::record() {
    const Qt::WindowStates states = m_window.windowStates();
    if (!m_window.isVisible() || states.testFlag(Qt::WindowMinimized))
        return;
    m_isFullScreen = states.testFlag(Qt::WindowFullScreen);
    m_preferences.setProperty("fullScreen", m_isFullScreen);
    if (m_isFullScreen)
        return;

    SettingsFile& file = m_preferences.file();
    if (const bool isMaximised = states.testFlag(Qt::WindowMaximized);
        std::exchange(m_isMaximised, isMaximised) != isMaximised)
        file.setValue(kMaximisedKey, isMaximised);
    if (m_isMaximised)
        return;
    if (std::exchange(m_size, m_window.size()) != m_window.size())
        file.setValue(kSizeKey, m_size);
    // The first position is the window manager's choice, which is not worth a write.
    const QPoint position = m_window.framePosition();
    if (std::exchange(m_position, position).value_or(position) != position)
        file.setValue(kPositionKey, position);
}

} // namespace coil
