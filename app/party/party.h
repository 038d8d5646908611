#pragma once

#include "app/party/guest.h"
#include "app/party/invitation.h"
#include "app/party/listener.h"
#include "app/party/venue.h"

#include <list>

namespace coil::party {

/// The phones that have been invited to a Game. The first eight guests who join are in its lobby, and the
/// rest watch and queue. The one who has been there longest hosts.
class Party : public QObject {
    Q_OBJECT

public:
    static constexpr int kMostGuests = 32;

    /// Listens from now on. The venue must outlive it. Throws Refusal.
    Party(Venue& venue, const Endpoint& endpoint);

    const Invitation& invitation() const { return m_invitation; }
    /// A locked party lets only its guests back in.
    bool isLocked() const { return m_isLocked; }
    void setLocked(bool isLocked);
    void remove(int phone, const char* reason = "removed");
    /// Sends all guests away.
    void end();

Q_SIGNALS:
    void lockChanged();

private:
    void read(Connection* connection, const Message& message);
    void greet(Connection* connection, const QString& key, const QString& secret);
    void join(Guest& guest, const QJsonArray& wish);
    void obeyHost(const Message& message);
    /// Passes on how the guest steers, and lets a bot stand in while it is away.
    void steer(Guest& guest);
    /// Takes in those who queue, as far as there is room.
    void fillLobby();
    /// Keeps seats, the queue and all pages up to date.
    void update();
    void show(Guest& guest);
    QJsonObject stateOf(const Guest& guest);

    Lobby& lobby() const { return m_venue.game().lobby(); }
    bool isInLobby(const Guest& guest) const { return lobby().indexOf({.pad = guest.phone}) >= 0; }
    /// Null while none is on show.
    LiveMatch* match() const { return m_venue.frame().empty() ? nullptr : m_venue.game().match(); }
    const Guest* host() const;

    Venue& m_venue;
    Listener m_listener;
    Invitation m_invitation{m_listener.url()};
    std::list<Guest> m_guests; ///< In the order of their joining.
    int m_nextPhone = kFirstPhone;
    bool m_isLocked = false;
    QPointer<Connection> m_hasLevels;      ///< The one that the list of levels was last made for.
    std::optional<QJsonArray> m_abilities; ///< Of the match, once they have been looked up.
    QTimer m_timer;
};

} // namespace coil::party
