#include "app/party/party.h"

#include "app/base/logging.h"
#include "app/game/match_words.h"
#include "app/game/player_name.h"
#include "core/modes/modes.h"

#include <QMetaEnum>

namespace coil::party {
namespace {

/// Each guest is served at every fourth update, so that no frame pays for all of them.
constexpr int kUpdateMilliseconds = 10;
constexpr int kServingMilliseconds = 4 * kUpdateMilliseconds;

std::optional<Gamepads::Button> buttonNamed(const QString& name) {
    using enum Gamepads::Button;
    for (const Gamepads::Button button : {Up, Down, Left, Right, Pulse, Back})
        if (name ==
            QLatin1String(QMetaEnum::fromType<Gamepads::Button>().valueToKey(static_cast<int>(button))))
            return button;
    return std::nullopt;
}

} // namespace

Party::Party(Venue& venue, const Endpoint& endpoint) : m_venue(venue), m_listener(endpoint) {
    connect(&m_listener, &Listener::connected, this, [this](Connection* connection) {
        connect(connection, &Connection::received, this, std::bind_front(&Party::read, this, connection));
    });
    connect(&m_timer, &QTimer::timeout, this, &Party::update);
    connect(&venue.game(), &Game::started, this, [this] { m_abilities.reset(); });
}

void Party::setLocked(bool isLocked) {
    if (std::exchange(m_isLocked, isLocked) != isLocked)
        Q_EMIT lockChanged();
}

void Party::remove(int phone, const char* reason) {
    const auto guest = std::ranges::find(m_guests, phone, &Guest::phone);
    if (guest == m_guests.end())
        return;
    if (guest->connection)
        guest->connection->refuse(reason);
    m_guests.erase(guest);
    m_venue.dismiss(phone);
}

void Party::end() {
    while (!m_guests.empty())
        remove(m_guests.back().phone, "ended");
}

void Party::read(Connection* connection, const Message& message) {
    using enum Message::Type;
    const QJsonArray& arguments = message.arguments;
    const auto guest =
        std::ranges::find(m_guests, connection, [](Guest& each) { return each.connection.get(); });
    if (guest == m_guests.end())
        return message.type == Hello ? greet(connection, arguments[0].toString(), arguments[1].toString())
                                     : connection->refuse("key");
    guest->goneAt.setRemainingTime(Guest::kGoneAfter);
    if (!guest->wish || message.type == Press || message.type == Tilt || message.isForHost())
        m_venue.noteGuest();
    if (message.type == Join) {
        if (!guest->wish && m_isLocked)
            return remove(guest->phone, "locked");
        if (!guest->wish)
            m_guests.splice(m_guests.end(), m_guests, guest);
        join(*guest, arguments);
        fillLobby(); // so that the very next press counts
    } else if (message.type == Leave) {
        remove(guest->phone, "left");
    } else if (message.type == Layout) {
        guest->showsView = arguments[0].toBool();
        guest->prefersSwipes = arguments[1].toBool();
    } else if (message.type == Tilt) {
        const QPointF tilt(arguments[0].toDouble(), arguments[1].toDouble());
        guest->tilt = tilt / std::max(1.0, std::hypot(tilt.x(), tilt.y()));
        steer(*guest);
    } else if (message.type == Press) {
        steer(*guest);
        if (const auto button = buttonNamed(arguments[0].toString()); button && isInLobby(*guest))
            m_venue.press(guest->phone, *button);
    } else if (message.isForHost() && &*guest == host()) {
        obeyHost(message);
    }
}

void Party::greet(Connection* connection, const QString& key, const QString& secret) {
    auto guest = std::ranges::find(m_guests, secret, &Guest::secret);
    if (guest == m_guests.end()) {
        if (const Invitation::Answer answer = m_invitation.check(key); answer != Invitation::Answer::Right)
            return connection->refuse(answer == Invitation::Answer::Wrong ? "key" : "guesses");
        if (m_isLocked || std::ssize(m_guests) == kMostGuests)
            return connection->refuse(m_isLocked ? "locked" : "full");
        guest = m_guests.insert(guest, {.phone = m_nextPhone++, .secret = newSecret()});
    }
    qCDebug(devicesLog) << "phone" << guest->phone << "has connected";
    m_venue.noteGuest();
    if (const QPointer<Connection> old = std::exchange(guest->connection, connection))
        old->refuse("replaced");
    guest->tilt = {};
    QJsonArray palette;
    for (const Rgb colour : std::span(currentPalette().bodies).first(kMaxSeats))
        palette.append(QString::asprintf("#%02x%02x%02x", colour.red, colour.green, colour.blue));
    QString teams;
    for (int team = 1; team <= kMaxTeams; ++team)
        teams += teamLetter(team);
    QJsonObject state = stateOf(*guest);
    state["secret"] = guest->secret;
    state["palette"] = palette;
    state["teams"] = teams;
    state["longestName"] = kLongestPlayerName;
    state["invitation"] = QJsonObject{{"address", m_invitation.address()},
                                      {"code", m_invitation.code()},
                                      {"rows", QJsonArray::fromStringList(m_invitation.qrCode())}};
    connection->show(state);
    if (!m_timer.isActive())
        m_timer.start(kUpdateMilliseconds);
}

void Party::join(Guest& guest, const QJsonArray& wish) {
    guest.wish = {.name = playerNameFrom(wish[0].toString()).toStdString(),
                  .colour = std::clamp(wish[1].toInt(), 0, kMaxSeats - 1),
                  .team = std::clamp(wish[2].toInt(), kNoTeam, kMaxTeams)};
    if (isInLobby(guest))
        lobby().change(lobby().indexOf({.pad = guest.phone}), *guest.wish);
}

void Party::obeyHost(const Message& message) {
    using enum Message::Type;
    const QJsonValue argument = message.arguments.at(0);
    switch (message.type) {
    case Level: return m_venue.chooseLevel(argument.toInt(-1));
    case Start: return m_venue.startMatch();
    case Cup: return m_venue.startCup();
    case Pause: return m_venue.togglePause();
    case Lock: return setLocked(argument.toBool());
    case Remove: return remove(argument.toInt());
    case Brightness: return m_venue.setBrightness(std::clamp(argument.toInt(), 1, 100));
    default: return;
    }
}

void Party::steer(Guest& guest) {
    LiveMatch* const live = match();
    if (!live)
        return;
    DeviceRouter& devices = m_venue.game().devices();
    const int seat = devices.seatOfPad(guest.phone);
    std::optional<Place> head = seat == kNoSeat ? std::nullopt : devices.headOf(seat);
    for (int watched = 0; seat == kNoSeat && !head && watched < live->seatCount(); ++watched)
        head = devices.headOf(watched);
    if (head)
        guest.view.follow(live->scene().surface(), *head);
    if (seat == kNoSeat)
        return;

    const bool isAway = guest.isAway();
    if (isAway && live->controlOf(seat) == Control::Person)
        live->input(seat).handOver();
    else if (!isAway && guest.isStoodInFor)
        live->input(seat).join();
    guest.isStoodInFor = isAway;
    devices.orient(seat, guest.bearingIn(*live));
    devices.tiltPad(guest.phone, isAway ? QPointF() : guest.tilt);
}

void Party::fillLobby() {
    for (const Guest& guest : m_guests)
        if (guest.wish && !guest.isAway() && !isInLobby(guest))
            lobby().add({{.pad = guest.phone}, *guest.wish});
}

void Party::update() {
    fillLobby();
    const qint64 now = QDeadlineTimer::current().deadline();
    for (auto next = m_guests.begin(); next != m_guests.end();) {
        Guest& guest = *next++;
        const qint64 serving = (now + qint64{guest.phone} * kUpdateMilliseconds) / kServingMilliseconds;
        if (guest.goneAt.hasExpired() || (!guest.wish && !guest.connection)) {
            remove(guest.phone);
        } else if (std::exchange(guest.lastServing, serving) != serving) {
            steer(guest);
            if (!guest.isAway())
                show(guest);
        }
    }
    if (m_guests.empty())
        m_timer.stop();
}

void Party::show(Guest& guest) {
    if (&guest == host() && std::exchange(m_hasLevels, guest.connection) != guest.connection)
        guest.connection->show({{"levels", QJsonArray::fromStringList(m_venue.listLevels())}});
    guest.connection->show(stateOf(guest));
    if (const LiveMatch* live = match();
        live && guest.wish && (guest.showsView || !isInLobby(guest)) && guest.connection->isReadyForPicture())
        guest.connection->showPicture(guest.view.picture(live->scene(), m_venue.frame()));
}

QJsonObject Party::stateOf(const Guest& guest) {
    QJsonObject state{{"phase", "lobby"}, {"seated", false}};
    if (const LiveMatch* live = match()) {
        state = guest.stateIn(*live, m_venue.game().devices().seatOfPad(guest.phone));
        if (!m_abilities) {
            m_abilities.emplace();
            for (const Terms::Ability& ability : termsOf(*live->level()).abilities)
                m_abilities->append(
                    QJsonObject{{"title", translated(ability.title)},
                                {"button", ability.button == kFirstButton ? "Pulse" : "Back"}});
        }
        state["abilities"] = *m_abilities;
    }

    const int index = lobby().indexOf({.pad = guest.phone});
    const Roster::Seat seat =
        index < 0 ? guest.wish.value_or(Roster::Seat{}) : lobby().entrants()[index].seat;
    QJsonArray taken;
    for (int colour = 0; colour < kMaxSeats; ++colour)
        taken.append(lobby().hasPersonOf(colour) && (index < 0 || colour != seat.colour));
    const bool hosts = &guest == host();
    int placeInQueue = 0;
    QJsonArray others;
    for (int queued = 0; const Guest& other : m_guests) {
        queued += other.wish && !isInLobby(other);
        if (&other == &guest)
            placeInQueue = index < 0 ? queued : 0;
        else if (other.wish && hosts)
            others.append(QJsonObject{{"phone", other.phone}, {"name", other.wish->name.c_str()}});
    }
    const Cup* cup = m_venue.game().cup();
    state["cup"] = cup && index >= 0 ? cup->standingOf(lobby().entrants()[index]) : QString();
    state["joined"] = guest.wish.has_value();
    state["name"] = seat.name.c_str();
    state["colour"] = seat.colour;
    state["team"] = seat.team;
    state["taken"] = taken;
    state["queue"] = placeInQueue;
    state["hosts"] = hosts;
    state["others"] = others;
    state["locked"] = m_isLocked;
    state["brightness"] = m_venue.brightness().value_or(0);
    return state;
}

/// A phone that sleeps passes the menu on, until it is back.
const Guest* Party::host() const {
    const auto found =
        std::ranges::find_if(m_guests, [](const Guest& guest) { return guest.wish && !guest.isAway(); });
    return found == m_guests.end() ? nullptr : &*found;
}

} // namespace coil::party
