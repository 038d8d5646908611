#include "app/cli/led/session.h"
#include "app/storage/output_file.h"
#include "app/storage/rig_store.h"
#include "core/base/wording.h"
#include "hardware/calibration/wizard.h"
#include "hardware/rig/power.h"
#include "hardware/rig/rig_file.h"

#include <poll.h>
#include <unistd.h>

#include <iostream>

namespace coil::cli {
namespace {

/// Lines from standard input, trimmed and in lower case, without waiting for them.
class Keyboard {
public:
    std::optional<std::string> takeLine() {
        for (pollfd input{STDIN_FILENO, POLLIN}; !m_hasEnded && poll(&input, 1, 0) > 0;) {
            char letter = 0;
            m_hasEnded = read(STDIN_FILENO, &letter, 1) != 1;
            if (letter == '\n' || (m_hasEnded && !m_line.empty()))
                return QString::fromStdString(std::exchange(m_line, {})).trimmed().toLower().toStdString();
            m_line += letter;
        }
        return std::nullopt;
    }
    bool hasEnded() const { return m_hasEnded; }

private:
    std::string m_line;
    bool m_hasEnded = false;
};

void ask(const led::Wizard& wizard) {
    const led::Wizard::Question& question = wizard.question();
    std::cerr << "\nPanel " << question.panel + 1 << " of " << wizard.probingRig().panels.size() << ". "
              << question.text.toStdString() << '\n';
    if (!question.hint.isEmpty())
        std::cerr << question.hint.toStdString() << '\n';
    for (int number = 1; const led::Wizard::Choice& choice : question.choices)
        std::cerr << "  " << number++ << "  " << choice.label.toStdString() << '\n';
    std::cerr << "Number, or b to go back [" << question.likeliest + 1 << "]: ";
}

void answer(led::Wizard& wizard, const std::string& reply) {
    if (reply == "b")
        wizard.goBack();
    else if (reply.empty())
        wizard.answer(wizard.question().likeliest);
    else if (const auto number = parseInteger<std::uint16_t>(reply))
        wizard.answer(*number - 1);
}

void askForSupply() {
    std::cerr
        << "\nHow many amps does the power supply give? Its label says. Coil dims any picture that would "
           "draw more.\nAmps, or 0 for no limit ["
        << led::kSafeAmps << "]: ";
}

/// Takes "2.5", "2,5" and "2.5 a".
std::optional<double> ampsIn(const std::string& reply) {
    if (reply.empty())
        return led::kSafeAmps;
    bool isNumber = false;
    const double amps = QString::fromStdString(reply).replace(',', '.').remove('a').toDouble(&isNumber);
    return isNumber && amps >= 0 && amps <= led::kMaxAmps ? std::optional(amps) : std::nullopt;
}

/// Whatever another program has changed since `old` was read stays, but for the panels.
void saveCalibration(const QString& path, const std::optional<led::Rig>& old,
                     const led::Rig& calibrated) try {
    const led::SavedRig saved = led::amendRig(path, [&](const std::optional<led::Rig>& now) {
        led::Rig rig = !now  ? calibrated
                       : old ? led::withChanges(calibrated, *old, *now)
                             : led::withLimitsOf(calibrated, *now);
        rig.takePanelsOf(calibrated);
        return rig;
    });
    if (!saved.copy.isEmpty())
        std::cerr << "The old rig is kept as " << saved.copy.toStdString() << ".\n";
} catch (const Refusal& refusal) {
    std::cout << led::writeRig(calibrated);
    throw Refusal(refusal.what() +
                  std::string("; the rig is printed above, so that you can save it elsewhere"));
}

} // namespace

ExitStatus run(const LedCalibrateRequest& request) {
    const QString path = QString::fromStdString(request.output);
    checkOutput(path, FileKind::Rig);
    const std::optional<led::Rig> old = led::findRig(path);
    LedSession session(request.led, old);
    led::Wizard wizard(session.output().rig(), session.output().isWiringKnown());
    session.output().setRig(wizard.probingRig());

    bool needsSupply = wizard.probingRig().budgetAmps == 0 && !request.led.budgetAmps;
    double amps = needsSupply ? led::kSafeAmps : wizard.probingRig().budgetAmps;
    bool isAsked = false;
    Keyboard keyboard;
    const auto listen = [&](led::Clock::duration /*elapsed*/) {
        if (!std::exchange(isAsked, true))
            wizard.isDone() ? askForSupply() : ask(wizard);
        const std::optional<std::string> line = keyboard.takeLine();
        if (!line)
            return !keyboard.hasEnded();
        isAsked = false;
        if (!wizard.isDone() || *line == "b") {
            answer(wizard, *line);
        } else if (const std::optional<double> typed = ampsIn(*line)) {
            amps = *typed;
            needsSupply = false;
        }
        return !wizard.isDone() || needsSupply;
    };
    const auto refit = [&] {
        if (session.output().rig() != wizard.probingRig())
            throw Refusal("the receiver's panels have changed; nothing was written");
    };
    const ExitStatus status = session.run(
        {.advance = listen, .draw = [&wizard] { return wizard.picture(); }, .refit = refit, .isTest = true});
    if (!wizard.isDone())
        throw Refusal(keyboard.hasEnded() ? "the answers ended before the questions; nothing was written"
                                          : "the calibration was not finished; nothing was written");
    led::Rig calibrated = wizard.result();
    calibrated.budgetAmps = amps;
    saveCalibration(path, old, calibrated);
    std::cerr << "Wrote " << request.output << ". Check it with: coilctl led test --rig " << request.output
              << '\n';
    return status;
}

} // namespace coil::cli
