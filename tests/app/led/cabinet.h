#pragma once

#include "app/led/arcade.h"
#include "hardware/rig/presets.h"
#include "tests/support/virtual_pad.h"

#include <QTemporaryDir>
#include <QTest>

namespace coil::led::fixtures {

using namespace std::chrono_literals;

/// An Arcade with all that it needs, on a clock that the test moves.
struct Cabinet {
    explicit Cabinet(std::vector<std::string> levels, const char* preset = "cube-32",
                     MatchOptions options = {.seed = 1}, std::vector<Arcade::Steps> campaigns = {}) {
        pads.start();
        arcade.emplace(presetNamed(preset).rig,
                       Arcade::Options{std::move(levels), std::move(options), Fit::Exact,
                                       [this](const std::string& message) { told += message; },
                                       folder.filePath("replays"), std::move(campaigns), &dimmer},
                       pads, scores);
    }

    void press(VirtualPad& pad, int button, int times = 1) {
        for (; times > 0; --times) {
            pads.poll();
            pad.press(button);
            pads.poll();
            arcade->advance(0ms);
        }
    }
    /// Opens the menu, and takes each of these entries in turn.
    void choose(VirtualPad& pad, std::initializer_list<std::string> entries) {
        press(pad, SDL_CONTROLLER_BUTTON_START);
        for (const std::string& entry : entries) {
            for (int tries = 0; tries < 30 && words() != entry; ++tries)
                press(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
            QCOMPARE(words(), entry);
            press(pad, SDL_CONTROLLER_BUTTON_A);
        }
    }
    std::string words() const {
        std::string text;
        for (const Caption::Line& line : arcade->caption().lines)
            text += (text.empty() ? "" : " ") + line.text;
        return text;
    }
    /// Each caption that comes up on the way is followed by a slash.
    QString play(Arcade::Duration time) {
        std::string seen;
        for (std::string last; time > 0ms; time -= 50ms) {
            arcade->advance(50ms);
            arcade->draw();
            if (std::exchange(last, words()) != words() && !last.empty())
                seen += last + '/';
        }
        return QString::fromStdString(seen);
    }
    const LiveMatch& match() const { return arcade->match(); }

    QTemporaryDir folder;
    Scores scores{folder.filePath("scores.sqlite")};
    Gamepads pads;
    std::string told;
    Plugins plugins{QStringList()};
    Output output{plugins};
    Dimmer dimmer{output, parseNight("22:00-7:00")};
    std::optional<Arcade> arcade;
};

} // namespace coil::led::fixtures
