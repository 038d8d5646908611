#pragma once

#include "app/desktop/application.h"

#include <QProcess>
#include <QQmlApplicationEngine>
#include <QQuickItem>
#include <QQuickWindow>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <ranges>

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, coil::testing::kPatience)

namespace coil::testing {

constexpr int kPatience = 20'000; // milliseconds

/// Sends real events through the X server, and keeps this program running meanwhile.
inline bool xdotool(const QString& arguments) {
    QProcess process;
    process.start("xdotool", arguments.split(' '));
    return QTest::qWaitFor([&] { return process.state() == QProcess::NotRunning; }, kPatience) &&
           process.exitCode() == 0;
}

/// Gives a test empty user folders of its own, and fails it on any warning.
class CleanSession : public QTemporaryDir {
public:
    CleanSession() {
        QTest::failOnWarning(QRegularExpression(".*"));
        for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            qputenv(name, path().toUtf8());
    }
};

/// The whole application in a real window. It needs `with_display.sh`.
class Desktop {
public:
    /// Opens on a match if one is given, and else on a panel.
    explicit Desktop(std::optional<MatchRequest> request = {},
                     Application::Panel panel = Application::Panel::Play) {
        app.setPanel(panel);
        if (request)
            app.play()->start(std::move(*request));
        WarmUp warmUp;
        window = app.openWindow(m_engine, warmUp);
        bool hasDrawn = false;
        QObject listener;
        QObject::connect(&app, &Application::devicesChanged, &listener, [&hasDrawn] { hasDrawn = true; });
        if (!window || !QTest::qWaitFor([&] { return hasDrawn && window->isActive(); }, 30'000))
            qFatal("The window did not open");
    }

    PlayModel& play() { return *app.play(); }
    const World& world() { return play().match()->world(); }

    /// The topmost visible item that has this text or object name, or null.
    QQuickItem* control(const QString& name) const { return findIn(window->contentItem(), name); }
    /// In the window. `share` runs from 0 to 1 across the control, and down it.
    QPoint pixelIn(const QString& name, QPointF share = {0.5, 0.5}) const {
        window->grabWindow(); // lays out whatever is new
        const QQuickItem* item = control(name);
        if (!item)
            qFatal("No control is called '%s'", qPrintable(name));
        return item->mapToScene({share.x() * item->width(), share.y() * item->height()}).toPoint();
    }
    // Commands for xdotool().
    QString moveTo(QPoint pixel) const {
        return QString("mousemove --window %1 %2 %3").arg(window->winId()).arg(pixel.x()).arg(pixel.y());
    }
    QString moveTo(const QString& name) const { return moveTo(pixelIn(name)); }

    Application app;
    QQuickWindow* window = nullptr;

private:
    static QQuickItem* findIn(QQuickItem* item, const QString& name) {
        if (!item->isVisible())
            return nullptr;
        if (item->objectName() == name || item->property("text") == name)
            return item;
        const QList<QQuickItem*> children = item->childItems();
        for (QQuickItem* child : std::views::reverse(children))
            if (QQuickItem* found = findIn(child, name))
                return found;
        return nullptr;
    }

    QQmlApplicationEngine m_engine;
};

} // namespace coil::testing
