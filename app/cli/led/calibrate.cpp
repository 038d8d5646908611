#include "app/cli/led/session.h"
#include "app/storage/rig_store.h"
#include "core/base/wording.h"
#include "hardware/calibration/wizard.h"

#include <QFileInfo>

#include <poll.h>
#include <unistd.h>

#include <iostream>

namespace coil::cli {
namespace {

/// Lines from standard input, without waiting for them.
class Keyboard {
public:
    /// Throws Refusal at the end of the input.
    std::optional<std::string> takeLine() {
        for (pollfd input{STDIN_FILENO, POLLIN}; poll(&input, 1, 0) > 0;) {
            char letter = 0;
            if (read(STDIN_FILENO, &letter, 1) != 1)
                throw Refusal("the answers ended before the questions; nothing was written");
            if (letter == '\n')
                return std::exchange(m_line, {});
            m_line += letter;
        }
        return std::nullopt;
    }

private:
    std::string m_line;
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

} // namespace

ExitStatus run(const LedCalibrateRequest& request) {
    const QString path = QString::fromStdString(request.output);
    if (!QFileInfo(QFileInfo(path).absolutePath()).isWritable()) // or all the answers would be lost
        throw Refusal(request.output + ": its folder is missing or cannot be written to");
    LedSession session(request.led);
    led::Wizard wizard(session.output().rig());
    session.output().setRig(wizard.probingRig());
    Keyboard keyboard;
    const auto listen = [&](led::Clock::duration /*elapsed*/) {
        if (const auto line = keyboard.takeLine()) {
            answer(wizard, canonicalName(trimmed(*line)));
            if (!wizard.isDone())
                ask(wizard);
        }
        return !wizard.isDone();
    };
    const auto refit = [&] {
        if (session.output().rig() != wizard.probingRig())
            throw Refusal("the receiver's panels have changed; nothing was written");
    };
    ask(wizard);
    const ExitStatus status = session.run({listen, [&wizard] { return wizard.picture(); }, refit});
    if (!wizard.isDone())
        throw Refusal("the calibration was not finished; nothing was written");
    led::saveRig(path, wizard.result());
    std::cerr << "Wrote " << request.output << ". Check it with: coilctl led test --rig " << request.output
              << '\n';
    return status;
}

} // namespace coil::cli
