#include "app/cli/led/terminal_keys.h"

#include <unistd.h>

namespace coil::cli {
namespace {

using led::PadState;

/// A terminal sends the arrows in one of two forms.
const std::map<std::string, PadState::Button> kButtonsOfKeys{
    {"\33[A", PadState::Up}, {"\33[B", PadState::Down}, {"\33[C", PadState::Right}, {"\33[D", PadState::Left},
    {"\33OA", PadState::Up}, {"\33OB", PadState::Down}, {"\33OC", PadState::Right}, {"\33OD", PadState::Left},
    {" ", PadState::A},      {"\n", PadState::A},       {"b", PadState::B},         {"\177", PadState::B},
    {"p", PadState::Start}};

/// A program behind the shell is stopped if it touches the terminal.
bool isInBackground() {
    const pid_t front = tcgetpgrp(STDIN_FILENO);
    return front > 0 && front != getpgrp();
}

} // namespace

TerminalKeys::TerminalKeys(led::RemotePads& pads) : m_pads(pads) {
    if (tcgetattr(STDIN_FILENO, &m_before) != 0 || isInBackground())
        return;
    termios unbuffered = m_before;
    unbuffered.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    unbuffered.c_cc[VMIN] = 1;
    unbuffered.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &unbuffered);
    m_notifier = std::make_unique<QSocketNotifier>(STDIN_FILENO, QSocketNotifier::Read);
    QObject::connect(m_notifier.get(), &QSocketNotifier::activated, [this] { readKeys(); });
}

TerminalKeys::~TerminalKeys() {
    if (m_notifier && !isInBackground())
        tcsetattr(STDIN_FILENO, TCSANOW, &m_before);
}

void TerminalKeys::readKeys() {
    std::array<char, 64> letters{};
    const ssize_t count = isInBackground() ? 0 : read(STDIN_FILENO, letters.data(), letters.size());
    if (count <= 0)
        return m_notifier->setEnabled(false);
    for (const char letter : std::span(letters).first(count))
        take(letter);
}

/// A terminal tells no releases, so each key is a tap.
void TerminalKeys::take(char letter) {
    m_typed += letter;
    if (m_typed == "\33" || m_typed == "\33[" || m_typed == "\33O")
        return;
    auto key = kButtonsOfKeys.find(std::exchange(m_typed, letter == '\33' ? "\33" : ""));
    if (key == kButtonsOfKeys.end())
        key = kButtonsOfKeys.find(std::string(1, letter));
    if (key == kButtonsOfKeys.end())
        return;
    m_pads.move("terminal", {.held = static_cast<std::uint16_t>(1 << key->second)});
    m_pads.move("terminal", {});
}

} // namespace coil::cli
