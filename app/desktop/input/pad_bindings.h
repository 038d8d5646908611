#pragma once

#include "app/desktop/settings/settings_file.h"
#include "app/game/devices/gamepads.h"

#include <QtQml/qqmlregistration.h>

namespace coil {

/// Which key of a pad does what in a match. Menus keep the standard layout, so that no choice here can lock
/// anyone out of them. An action is a Gamepads::Button, and to QML its number.
class PadBindings : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application has one")
    /// By action, the name of its key.
    Q_PROPERTY(QList<QString> labels READ labels NOTIFY changed)
    /// By action, what it does.
    Q_PROPERTY(QList<QString> purposes READ purposes CONSTANT)
    /// The action that takes the next key as its new one, or -1.
    Q_PROPERTY(int listening READ listening WRITE listen NOTIFY changed)

public:
    enum class Context : std::uint8_t { Menus, PauseMenu, Match };

    PadBindings(SettingsFile& file, Gamepads& pads);

    void setContext(Context context);

    QString label(Gamepads::Button action) const;
    QList<QString> labels() const;
    static QList<QString> purposes();
    int listening() const { return m_listening; }
    /// It gives up after a few seconds, since every key of the pad is a possible answer.
    void listen(int action);
    /// A key that was in use trades places, so that nothing is left without one.
    void rebind(Gamepads::Button action, Gamepads::Key key);
    Q_INVOKABLE void reset();

Q_SIGNALS:
    void changed();

private:
    void assign(int action, Gamepads::Key key);
    void save();
    Gamepads::Layout layout() const;

    SettingsFile& m_file;
    Gamepads& m_pads;
    std::array<Gamepads::Key, Gamepads::kButtonCount> m_keys; ///< By action. No two are alike.
    Context m_context = Context::Menus;
    int m_listening = -1;
    QTimer m_patience;
};

} // namespace coil
