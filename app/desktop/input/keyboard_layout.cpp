#include "app/desktop/input/keyboard_layout.h"

#include <QGuiApplication>
#include <QKeyEvent>

#include <linux/input-event-codes.h>
#include <private/qkeymapper_p.h>

namespace coil {
namespace {

constexpr int kLastLatinCharacter = 0x24f;
constexpr int kLastCharacterKey = KEY_SLASH + kScanCodeOffset;

std::optional<int> usCharacterAt(int scanCode) {
    constexpr std::pair<int, std::string_view> kRows[]{{KEY_1, "1234567890-="},
                                                       {KEY_Q, "QWERTYUIOP[]"},
                                                       {KEY_A, "ASDFGHJKL;'`"},
                                                       {KEY_BACKSLASH, "\\ZXCVBNM,./"}};
    for (const auto& [first, row] : kRows)
        if (const int column = scanCode - kScanCodeOffset - first; column >= 0 && column < std::ssize(row))
            return row[column];
    return std::nullopt;
}

} // namespace

std::optional<int> characterAt(int scanCode) {
    if (!usCharacterAt(scanCode) || !qobject_cast<QGuiApplication*>(QCoreApplication::instance()))
        return std::nullopt;
    // Qt has no public way to ask about a key that has not been pressed.
    QKeyEvent press(QEvent::KeyPress, Qt::Key_unknown, Qt::NoModifier, scanCode, 0, 0);
    const auto keys = QKeyMapper::possibleKeys(&press);
#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)
    const int key = keys.value(0).key();
#else
    const int key = keys.value(0);
#endif
    return key > 0 && key < Qt::Key_Escape ? std::optional(key) : std::nullopt;
}

std::optional<int> usKeyFor(const QKeyEvent& event) {
    const std::optional<int> us = usCharacterAt(static_cast<int>(event.nativeScanCode()));
    if (!us || us == event.key() || event.key() >= Qt::Key_Escape ||
        event.modifiers().testFlag(Qt::GroupSwitchModifier))
        return std::nullopt;
    for (int other = 0; event.key() <= kLastLatinCharacter && other <= kLastCharacterKey; ++other)
        if (characterAt(other) == us)
            return std::nullopt;
    return us;
}

} // namespace coil
