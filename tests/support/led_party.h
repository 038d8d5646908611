#pragma once

#include "app/led/arcade_venue.h"
#include "hardware/rig/presets.h"
#include "tests/support/phone.h"

#include <QTemporaryDir>
#include <QTest>

namespace coil::testing {

/// A party round an Arcade, on loopback and in real time. No LEDs are sent to.
struct LedParty {
    explicit LedParty(std::vector<std::string> levels, const char* preset = "cube-32",
                      MatchOptions options = {.seed = 1})
        : arcade(led::presetNamed(preset).rig,
                 {.levels = std::move(levels),
                  .match = std::move(options),
                  .tell = [](const std::string&) {},
                  .replayFolder = folder.filePath("replays")},
                 pads, scores) {
        QObject::connect(&clock, &QTimer::timeout, [this] {
            const auto now = std::chrono::steady_clock::now();
            arcade.advance(now - std::exchange(ranUntil, now));
            arcade.draw();
        });
        clock.start(8);
    }

    QUrl link() const { return venue.party().invitation().link(); }
    LiveMatch& match() const { return arcade.match(); }

    /// Returns once it is in the lobby or the queue.
    std::unique_ptr<Phone> join(const QString& name, int colour = 0) const {
        auto phone = std::make_unique<Phone>(link());
        const bool isIn = QTest::qWaitFor([&] { return phone->state.contains("secret"); });
        phone->send({"join", name, colour, 0});
        if (!isIn || !QTest::qWaitFor([&] { return phone->state["joined"].toBool(); }))
            qFatal("A phone could not join");
        return phone;
    }

    QTemporaryDir folder;
    Scores scores{folder.filePath("scores.sqlite")};
    Gamepads pads;
    led::Plugins plugins;
    led::Output output{plugins};
    led::Dimmer dimmer{output};
    led::Arcade arcade;
    led::ArcadeVenue venue{arcade, dimmer, {QHostAddress::LocalHost, 0}};
    std::chrono::steady_clock::time_point ranUntil = std::chrono::steady_clock::now();
    QTimer clock;
};

} // namespace coil::testing
