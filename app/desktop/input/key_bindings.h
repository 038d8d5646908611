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
    Q_PROPERTY(bool severalPlay READ severalPlay NOTIFY changed)

public:
    /// Stands for the set of a key that belongs to no seat.
    static constexpr int kShared = -1;
    /// Likewise, for the keys that replace R, V, C and B when several people play.
    static constexpr int kForSeveral = -2;

    struct Binding {
        int set;
        Command command;
        int scanCode;
        QString label;

        bool isShared() const { return set < 0; }
    };

    explicit KeyBindings(SettingsFile& file);

    static int setCount() { return Seating::kKeySets; }
    /// Null for a key that does nothing.
    const Binding* find(int scanCode) const;
    /// Labels the keys as the keyboard's present layout does.
    void followLayout();
    /// While several people play, the standard shared keys that lie beside a seat's keys do nothing.
    void setSeveralPlay(bool severalPlay);
    bool severalPlay() const { return m_severalPlay; }

    Q_INVOKABLE QString label(int set, coil::command::Command command) const;
    /// Of the key that now works a command that belongs to no seat.
    Q_INVOKABLE QString sharedLabel(coil::command::Command command) const;
    Q_INVOKABLE bool isKeyFor(coil::command::Command command, int scanCode) const;
    /// A key that was in use trades places, so that nothing is left without one.
    Q_INVOKABLE void rebind(int set, coil::command::Command command, int scanCode, int key, int modifiers);
    Q_INVOKABLE void reset();

Q_SIGNALS:
    void changed();

private:
    bool isOff(const Binding& binding) const;
    void save(const Binding& binding);

    SettingsFile& m_file;
    std::vector<Binding> m_bindings;
    bool m_severalPlay = false;
};

} // namespace coil
