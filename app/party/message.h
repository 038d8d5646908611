#pragma once

#include <QJsonArray>

#include <optional>

namespace coil::party {

/// What a phone sends: a JSON array of a word and its arguments. None can name a seat, so a phone reaches
/// only its own.
struct Message {
    enum class Type : std::uint8_t {
        Hello, ///< the room's token or code, and the guest's secret if it has one
        Beat,
        Join, ///< name, colour, team. It also changes those.
        Leave,
        Press,  ///< a Gamepads::Button, by name
        Tilt,   ///< x to the right and y downwards, from -1 to 1
        Layout, ///< whether the phone shows its own view, and whether it prefers swipes
        // Only for the guest who hosts:
        Level, ///< its index in the list that was sent
        Start,
        Cup,
        Pause,
        Lock,       ///< whether newcomers are turned away
        Remove,     ///< a guest's number
        Brightness, ///< in percent
    };

    Type type = Type::Beat;
    QJsonArray arguments; ///< As many as the type takes, and each of the right kind.

    bool isForHost() const { return type >= Type::Level; }
};

/// Nothing unless it is exactly one of the messages above.
std::optional<Message> readMessage(const QString& text);

} // namespace coil::party
