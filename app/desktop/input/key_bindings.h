#pragma once

#include "app/desktop/input/command.h"
#include "app/desktop/settings/settings_file.h"
#include "app/game/devices/seating.h"

namespace coil {

/// Which key does what, by its physical position: the scan codes that X11 and Wayland report.
class KeyBindings : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application has one")
    Q_PROPERTY(int setCount READ setCount CONSTANT)

public:
    /// Stands for the set of a key that belongs to no seat.
    static constexpr int kShared = -1;

    struct Binding {
        int set;
        Command command;
        int scanCode;
        QString label; ///< What was printed on the key when it was last pressed.
    };

    explicit KeyBindings(SettingsFile& file);

    static int setCount() { return Seating::kKeySets; }
    /// Null for a key that does nothing.
    const Binding* find(int scanCode) const;
    /// Labels start as those of a US keyboard, and learn the user's layout from each press.
    void notePress(int scanCode, int key, int modifiers);

    Q_INVOKABLE QString label(int set, coil::command::Command command) const;
    /// Of a command that belongs to no seat.
    Q_INVOKABLE QString sharedLabel(coil::command::Command command) const { return label(kShared, command); }
    /// A key that was in use trades places, so that nothing is left without one.
    Q_INVOKABLE void rebind(int set, coil::command::Command command, int scanCode, int key, int modifiers);
    Q_INVOKABLE void reset();

Q_SIGNALS:
    void changed();

private:
    void save(const Binding& binding);

    SettingsFile& m_file;
    std::vector<Binding> m_bindings;
};

} // namespace coil
