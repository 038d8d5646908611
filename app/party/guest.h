#pragma once

#include "app/game/devices/device_router.h"
#include "app/party/connection.h"
#include "app/party/head_view.h"

#include <QPointer>

namespace coil::party {

/// What a phone steers with.
enum class PadLayout : std::uint8_t { Halves, Swipes, Stick };

/// Someone at a party. A guest outlasts its connections.
struct Guest {
    /// A page beats 15 times a second. After this long without a beat, a bot steers.
    static constexpr std::chrono::milliseconds kAwayAfter{700};
    /// And after this long, the seat goes to someone else.
    static constexpr std::chrono::minutes kGoneAfter{2};

    int phone = 0; ///< Its number as a pad.
    QString secret;
    QPointer<Connection> connection;
    QDeadlineTimer goneAt{kGoneAfter};
    std::optional<Roster::Seat> wish; ///< The name, colour and team that it has joined with.

    bool showsView = false;
    bool prefersSwipes = false;
    HeadView view;
    QPointF tilt;
    qint64 lastServing = 0;    ///< The stretch of time in which the party last steered for it and showed it.
    bool isStoodInFor = false; ///< The party has handed its seat to a bot.

    bool isAway() const { return !connection || connection->silence() > kAwayAfter; }
    PadLayout layoutIn(const Feed& feed) const;
    /// How its directions are meant.
    DeviceRouter::Bearing bearingIn(const Feed& feed) const;
    /// What its page shows of a match in which it has this seat, or kNoSeat.
    QJsonObject stateIn(const Feed& feed, int seat) const;
};

} // namespace coil::party
