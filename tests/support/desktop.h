#pragma once

#include "app/desktop/application.h"

#include <QProcess>
#include <QQmlApplicationEngine>
#include <QQuickWindow>
#include <QTest>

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

    Application app;
    QQuickWindow* window = nullptr;

private:
    QQmlApplicationEngine m_engine;
};

} // namespace coil::testing
