#pragma once

#include "app/game/devices/seating.h"
#include "core/bots/roster.h"

#include <QObject>

namespace coil {

/// Someone who is to have a seat, or a bot.
struct Entrant {
    SeatDevices devices; ///< A bot has none.
    Roster::Seat seat;

    bool isBot() const { return devices == SeatDevices{}; }
    bool operator==(const Entrant&) const = default;
};

/// Who plays together, from one match to the next. No two have the same colour.
class Lobby : public QObject {
    Q_OBJECT

public:
    /// In the order of their seats: people, then bots. Those at one keyboard are in the order of their keys,
    /// from left to right.
    const std::vector<Entrant>& entrants() const { return m_entrants; }
    int people() const;
    /// -1 for devices that have not joined.
    int indexOf(SeatDevices devices) const;

    /// Gives the entrant another colour if its own is taken. A person takes the place of a bot if need be.
    /// False if there is no room.
    bool add(Entrant entrant);
    void remove(int index);
    /// A colour that another person has is refused. A bot's is traded.
    void change(int index, Roster::Seat seat);
    /// The next colour in that direction, 1 or -1, that no other person has.
    int colourAfter(int index, int step) const;
    bool hasPersonOf(int colour) const;

Q_SIGNALS:
    void changed();

private:
    void orderKeysFromLeft();

    std::vector<Entrant> m_entrants;
};

} // namespace coil
