#pragma once

#include "app/base/stop_signals.h"
#include "app/cli/led/led_commands.h"
#include "app/cli/qt_application.h"
#include "hardware/output/output.h"

namespace coil::cli {

/// Loads the plugins, and reports those that fail.
class LedProgram {
public:
    LedProgram();

    const led::Plugins& plugins() const { return m_plugins; }

private:
    QtApplication m_application;
    led::Plugins m_plugins;
};

/// One run of a command that lights LEDs. However it ends, they are blanked.
class LedSession {
public:
    /// What is shown.
    struct Source {
        /// Called at least 30 times a second. False ends the run.
        std::function<bool(led::Clock::duration elapsed)> advance = [](auto) { return true; };
        /// One pixel for each cell of the rig. None lets the LEDs rest: advance() is then called only after
        /// an event, or a second.
        std::function<std::span<const Rgb>()> draw;
        /// A receiver has told of other panels than the rig had.
        std::function<void()> refit = [] {};
        /// It keeps to kSafeAmps unless a budget, or `--amps 0`, is given.
        bool isTest = false;
    };

    /// Connects, and gives a receiver a moment to tell its panels. It keeps the limits of `replaced`, the rig
    /// that a calibration will take the place of. Throws Refusal or UsageError.
    explicit LedSession(const LedOptions& options, const std::optional<led::Rig>& replaced = {});

    led::Output& output() { return m_output; }

    /// Until the time is up, the source ends, a signal comes or a destination is lost for good. Then it
    /// prints what was sent.
    ExitStatus run(const Source& source);

private:
    bool mustStop() const;
    void printChanges();
    void warnAboutPower(bool isTest) const;
    ExitStatus printTotals() const;

    const LedOptions m_options;
    LedProgram m_program;
    bool m_isInterrupted = false;
    StopSignals m_signals{[this] { m_isInterrupted = true; }};
    std::map<std::string, led::DestinationStatus> m_told;
    bool m_isLost = false;
    bool m_hasNewRig = false;
    led::Output m_output{m_program.plugins()};
};

} // namespace coil::cli
