#include "app/cli/led/session.h"

#include "app/base/json_line.h"
#include "app/storage/rig_store.h"
#include "core/base/wording.h"
#include "hardware/rig/power.h"
#include "hardware/rig/presets.h"

#include <QFileInfo>
#include <QTimer>

#include <iostream>
#include <thread>

namespace coil::cli {
namespace {

using namespace std::chrono_literals;
using led::Clock;
using led::State;

constexpr int kLeastBeatsPerSecond = 30;
constexpr auto kGreetingTime = 3s;

/// A preset's name comes before a file of that name, which `./NAME` opens.
bool namesRigFile(const std::string& name) {
    const bool isPreset = std::ranges::count(led::presets(), canonicalName(name), &led::Preset::name) > 0;
    return !isPreset &&
           (name.find_first_of("./") != std::string::npos || QFileInfo::exists(QString::fromStdString(name)));
}

led::Rig rigNamed(const std::string& name, const std::optional<led::Rig>& replaced) {
    if (namesRigFile(name)) {
        const led::Rig rig = led::openRig(QString::fromStdString(name));
        return led::withLimitsOf(rig, replaced.value_or(rig));
    }
    // A preset's settings are guesses, which yield to the user's own.
    const led::Rig& preset = (name.empty() ? led::presets().front() : led::presetNamed(name)).rig;
    led::Rig rig = replaced.value_or(preset);
    rig.takePanelsOf(preset);
    rig.budgetAmps = rig.budgetAmps > 0 ? rig.budgetAmps : preset.budgetAmps;
    rig.ledMilliamps = std::max(rig.ledMilliamps, preset.ledMilliamps);
    return rig;
}

std::string ampsText(double amps) {
    return QString::number(amps, 'f', amps < 10 ? 1 : 0).toStdString() + " A";
}

led::Rig rigOf(const LedOptions& options, const std::optional<led::Rig>& replaced) {
    led::Rig rig = rigNamed(options.rig, replaced);
    if (!options.destination.empty()) {
        rig.destination = options.destination;
        for (led::Panel& panel : rig.panels)
            panel.destination.clear();
    }
    if (std::ranges::all_of(rig.panels,
                            [&rig](const led::Panel& panel) { return rig.destinationOf(panel).empty(); }))
        throw UsageError(
            "name a destination with --to, as in --to wled://192.168.1.50, or give a --rig that has one");
    rig.inputs.insert(rig.inputs.end(), options.inputs.begin(), options.inputs.end());
    rig.brightness = options.brightness.value_or(rig.brightness);
    rig.gamma = options.gamma ? options.gamma : rig.gamma;
    rig.budgetAmps = options.budgetAmps.value_or(rig.budgetAmps);
    rig.fps = options.fps.value_or(rig.fps);
    return rig;
}

void awaitEvent(Clock::duration longest) {
    QTimer limit;
    limit.start(std::max(std::chrono::ceil<std::chrono::milliseconds>(longest), 0ms));
    QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

std::string withoutDigits(std::string text) {
    std::erase_if(text, [](char letter) { return letter >= '0' && letter <= '9'; });
    return text;
}

std::string textOfStatus(const led::DestinationStatus& status) {
    switch (status.state) {
    case State::Connected: return status.note.empty() ? "connected" : status.note;
    case State::Retrying: return status.trouble + "; trying again";
    default: return status.trouble;
    }
}

} // namespace

LedProgram::LedProgram() {
    for (const std::string& failure : m_plugins.failures())
        std::cerr << failure << '\n';
}

LedSession::LedSession(const LedOptions& options, const std::optional<led::Rig>& replaced)
    : m_options(options) {
    QObject::connect(&m_output, &led::Output::stateChanged, [this] { printChanges(); });
    m_output.setRig(rigOf(options, replaced));
    m_output.start();
    for (const auto until = Clock::now() + kGreetingTime; Clock::now() < until && !mustStop();) {
        const bool hasAnswered = m_output.status().state != State::Connecting;
        QCoreApplication::processEvents();
        if (hasAnswered)
            break;
        std::this_thread::sleep_for(2ms);
    }
    QObject::connect(&m_output, &led::Output::rigChanged, [this] { m_hasNewRig = true; });
}

ExitStatus LedSession::run(const Source& source) {
    warnAboutPower(source.isTest);
    const double fallbackAmps = source.isTest && !m_options.budgetAmps ? led::kSafeAmps : 0;
    const int fps = m_output.rig().fps;
    const int beatsPerFrame = (kLeastBeatsPerSecond + fps - 1) / fps;
    const Clock::duration period =
        (Clock::duration(1s) + fps * beatsPerFrame * 1ns - 1ns) / (fps * beatsPerFrame);
    Clock::time_point beatAt = Clock::now();
    const Clock::time_point end = m_options.ticks
                                      ? beatAt + *m_options.ticks * Clock::duration(1s) / kTicksPerSecond
                                      : Clock::time_point::max();
    Clock::duration elapsed{};
    bool isResting = false;
    for (std::int64_t beat = 0; beatAt < end && !mustStop(); ++beat) {
        if (std::exchange(m_hasNewRig, false))
            source.refit();
        if (!source.advance(elapsed))
            break;
        if (beat % beatsPerFrame == 0 || isResting) {
            const std::span<const Rgb> picture = source.draw();
            isResting = picture.empty();
            isResting ? m_output.rest() : m_output.show(picture, fallbackAmps);
        }
        if (isResting) {
            awaitEvent(std::min<Clock::duration>(end - Clock::now(), 1s));
            elapsed = Clock::now() - beatAt;
            beatAt += elapsed;
            continue;
        }
        // Beats that were missed are not made up for.
        elapsed = std::max(period, Clock::now() - beatAt);
        std::this_thread::sleep_until(beatAt += elapsed);
        QCoreApplication::processEvents();
    }
    return printTotals();
}

bool LedSession::mustStop() const {
    return m_isInterrupted || m_isLost;
}

/// A note is told again only if more than its figures has changed.
void LedSession::printChanges() {
    const led::Status status = m_output.status();
    m_isLost = status.state >= State::Dismissed;
    for (const led::DestinationStatus& now : status.destinations) {
        const led::DestinationStatus told = std::exchange(m_told[now.destination], now);
        if (now.state != State::Connecting && (now.state != told.state || now.trouble != told.trouble ||
                                               withoutDigits(now.note) != withoutDigits(told.note)))
            std::cerr << now.destination << ": " << textOfStatus(now) << '\n';
    }
}

void LedSession::warnAboutPower(bool isTest) const {
    const led::Rig& rig = m_output.rig();
    if (rig.budgetAmps == 0) {
        std::cerr << "no power budget: the estimated peak, at all white, is "
                  << ampsText(led::whiteAmps(rig));
        if (isTest && !m_options.budgetAmps)
            std::cerr << ", so test patterns are kept under " << led::kSafeAmps << " A";
        std::cerr << "; give your supply's amps with --amps\n";
    }
}

ExitStatus LedSession::printTotals() const {
    const led::Status status = m_output.status();
    if (status.state == State::Failed)
        return Refused;
    bool isHeard = m_isInterrupted || m_options.ticks == 0 || status.state == State::Dismissed;
    for (const led::DestinationStatus& destination : status.destinations) {
        if (std::ranges::count(m_output.rig().inputs, destination.destination) > 0)
            continue;
        isHeard |= destination.sent > 0 || destination.state == State::Connected;
        if (m_options.json)
            printJsonLine({{"destination", QString::fromStdString(destination.destination)},
                           {"sent", qint64{destination.sent}},
                           {"dropped", qint64{destination.dropped}}});
        else
            std::cout << destination.destination << ": " << destination.sent << " frames sent, "
                      << destination.dropped << " dropped\n";
    }
    std::cerr << "estimated peak: " << ampsText(status.peakAmps) << '\n';
    if (!isHeard)
        std::cerr << "no receiver was reached\n";
    return isHeard ? Done : Refused;
}

} // namespace coil::cli
