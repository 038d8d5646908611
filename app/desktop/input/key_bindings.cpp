#include "app/desktop/input/key_bindings.h"

#include "app/desktop/input/keyboard_layout.h"

#include <QKeySequence>

#include <linux/input-event-codes.h>

namespace coil {
namespace {

using namespace command;
using Binding = KeyBindings::Binding;

constexpr int kUnbound = -1;

QString labelOf(int key, bool onKeypad) {
    QString name;
    switch (key) {
    case Qt::Key_Up: name = "↑"; break;
    case Qt::Key_Down: name = "↓"; break;
    case Qt::Key_Left: name = "←"; break;
    case Qt::Key_Right: name = "→"; break;
    case Qt::Key_Shift: name = KeyBindings::tr("Shift"); break;
    case Qt::Key_Control: name = KeyBindings::tr("Ctrl"); break;
    case Qt::Key_Alt: name = KeyBindings::tr("Alt"); break;
    case Qt::Key_AltGr: name = KeyBindings::tr("AltGr"); break;
    case Qt::Key_Meta: name = KeyBindings::tr("Meta"); break;
    default: name = QKeySequence(key).toString(QKeySequence::NativeText);
    }
    return onKeypad ? KeyBindings::tr("Num %1").arg(name) : name;
}

std::vector<Binding> standardBindings() {
    struct Standard {
        int set;
        Command command;
        int code;
        int key;
    };
    constexpr int kKeypadSet = 3;
    constexpr int kShared = KeyBindings::kShared;
    constexpr int kForSeveral = KeyBindings::kForSeveral;
    // clang-format off
    constexpr Standard kStandards[]{
        {0, Up, KEY_UP, Qt::Key_Up}, {0, Left, KEY_LEFT, Qt::Key_Left}, {0, Down, KEY_DOWN, Qt::Key_Down},
        {0, Right, KEY_RIGHT, Qt::Key_Right}, {0, Pulse, KEY_SPACE, Qt::Key_Space},
        {1, Up, KEY_W, 'W'}, {1, Left, KEY_A, 'A'}, {1, Down, KEY_S, 'S'}, {1, Right, KEY_D, 'D'},
        {1, Pulse, KEY_Q, 'Q'},
        {2, Up, KEY_I, 'I'}, {2, Left, KEY_J, 'J'}, {2, Down, KEY_K, 'K'}, {2, Right, KEY_L, 'L'},
        {2, Pulse, KEY_U, 'U'},
        {3, Up, KEY_KP8, '8'}, {3, Left, KEY_KP4, '4'}, {3, Down, KEY_KP5, '5'}, {3, Right, KEY_KP6, '6'},
        {3, Pulse, KEY_KP7, '7'},
        {kShared, Pause, KEY_ESC, Qt::Key_Escape}, {kShared, Restart, KEY_R, 'R'},
        {kShared, SwitchView, KEY_V, 'V'}, {kShared, SwitchLook, KEY_C, 'C'}, {kShared, HandOver, KEY_B, 'B'},
        {kShared, ShowSearch, KEY_F2, Qt::Key_F2}, {kShared, NextSearcher, KEY_F3, Qt::Key_F3},
        {kShared, SearchDetails, KEY_F4, Qt::Key_F4},
        {0, Parry, KEY_X, 'X'}, {1, Parry, KEY_E, 'E'}, {2, Parry, KEY_O, 'O'}, {3, Parry, KEY_KP9, '9'},
        {kForSeveral, SwitchView, KEY_F6, Qt::Key_F6}, {kForSeveral, SwitchLook, KEY_F7, Qt::Key_F7},
        {kForSeveral, HandOver, KEY_F8, Qt::Key_F8}, {kForSeveral, Restart, KEY_F9, Qt::Key_F9},
    };
    // clang-format on
    std::vector<Binding> bindings;
    for (const auto& [set, command, code, key] : kStandards)
        bindings.push_back({set, command, code + kScanCodeOffset, labelOf(key, set == kKeypadSet)});
    return bindings;
}

QString keyInFile(const Binding& binding) {
    const QString owner = binding.set == KeyBindings::kShared       ? QString()
                          : binding.set == KeyBindings::kForSeveral ? QString("ForSeveral")
                                                                    : QString::number(binding.set + 1);
    return "keys/" + QVariant::fromValue(binding.command).toString() + owner;
}

auto findBinding(auto& bindings, int set, Command command) {
    return std::ranges::find_if(
        bindings, [=](const Binding& binding) { return binding.set == set && binding.command == command; });
}

} // namespace

KeyBindings::KeyBindings(SettingsFile& file) : m_file(file), m_bindings(standardBindings()) {
    for (Binding& binding : m_bindings) {
        const QStringList saved = m_file.value(keyInFile(binding)).toStringList();
        if (saved.size() == 2 && saved[0].toInt() > 0) {
            binding.scanCode = saved[0].toInt();
            binding.label = saved[1];
        }
    }
    // A standard key yields to the user's own use of it.
    for (Binding& binding : m_bindings)
        if (!m_file.contains(keyInFile(binding)) &&
            std::ranges::count(m_bindings, binding.scanCode, &Binding::scanCode) > 1)
            binding = {binding.set, binding.command, kUnbound, tr("None")};
}

const Binding* KeyBindings::find(int scanCode) const {
    const auto found = std::ranges::find(m_bindings, scanCode, &Binding::scanCode);
    return found == m_bindings.end() || isOff(*found) ? nullptr : &*found;
}

void KeyBindings::followLayout() {
    bool hasChanged = false;
    for (Binding& binding : m_bindings)
        if (const std::optional<int> character = characterAt(binding.scanCode)) {
            const QString label = labelOf(*character, false);
            hasChanged |= std::exchange(binding.label, label) != label;
        }
    if (hasChanged)
        Q_EMIT changed();
}

void KeyBindings::setSeveralPlay(bool severalPlay) {
    if (std::exchange(m_severalPlay, severalPlay) != severalPlay)
        Q_EMIT changed();
}

/// A key that the user chose is never off.
bool KeyBindings::isOff(const Binding& binding) const {
    static const std::vector<Binding> kStandard = standardBindings();
    return m_severalPlay && binding.set == kShared &&
           findBinding(kStandard, kForSeveral, binding.command) != kStandard.end() &&
           findBinding(kStandard, kShared, binding.command)->scanCode == binding.scanCode;
}

QString KeyBindings::sharedLabel(Command command) const {
    const auto binding = findBinding(m_bindings, kShared, command);
    return label(binding != m_bindings.end() && isOff(*binding) ? kForSeveral : kShared, command);
}

bool KeyBindings::isKeyFor(Command command, int scanCode) const {
    const Binding* binding = find(scanCode);
    return binding && binding->command == command;
}

QString KeyBindings::label(int set, Command command) const {
    const auto binding = findBinding(m_bindings, set, command);
    return binding == m_bindings.end() ? QString() : binding->label;
}

void KeyBindings::rebind(int set, Command command, int scanCode, int key, int modifiers) {
    const auto binding = findBinding(m_bindings, set, command);
    if (binding == m_bindings.end() || scanCode <= 0)
        return;
    if (const auto holder = std::ranges::find(m_bindings, scanCode, &Binding::scanCode);
        holder != m_bindings.end()) {
        holder->scanCode = binding->scanCode;
        holder->label = binding->label;
        save(*holder);
    }
    binding->scanCode = scanCode;
    binding->label = labelOf(key, modifiers & Qt::KeypadModifier);
    save(*binding);
    Q_EMIT changed();
}

void KeyBindings::reset() {
    for (const Binding& binding : m_bindings)
        m_file.remove(keyInFile(binding));
    m_bindings = standardBindings();
    followLayout();
    Q_EMIT changed();
}

void KeyBindings::save(const Binding& binding) {
    m_file.setValue(keyInFile(binding), QStringList{QString::number(binding.scanCode), binding.label});
}

} // namespace coil
