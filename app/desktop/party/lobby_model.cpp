#include "app/desktop/party/lobby_model.h"

#include "core/rules/seats/seats.h"

namespace coil {

LobbyModel::LobbyModel(Services& services, HomeModel& home, PlayModel& play)
    : m_services(services), m_home(home), m_play(play), m_lobby(play.game().lobby()), m_phones(home, play) {
    connect(&m_lobby, &Lobby::changed, this, &LobbyModel::showSeats);
    connect(&services.pads, &Gamepads::disconnected, this, &LobbyModel::removeAbsentPads);
    connect(&m_phones, &PhonesModel::startRequested, this, [this] { isShown() ? start() : openParty(); });
    connect(&m_phones, &PhonesModel::cupRequested, this, &LobbyModel::startCup);
    connect(&m_phones, &PhonesModel::levelChosen, this, [this](const QString& id) {
        if (m_play.phase() != PlayModel::Phase::Idle)
            m_play.leave();
        m_home.goToLevel(id);
        openParty();
    });
}

void LobbyModel::precede(const MatchRequest& request) {
    const bool isForSeveral = request.people > 1 || (request.people == 1 && m_phones.isInvited());
    if (!std::exchange(m_isWanted, false) && !isForSeveral) {
        Q_EMIT playRequested(request);
        return;
    }
    m_request = request;
    removeAbsentPads();
    offerBots(request);
    showSeats();
    if (m_play.phase() != PlayModel::Phase::Idle)
        start();
}

void LobbyModel::openParty() {
    if (!m_phones.isInvited())
        m_phones.invite(0);
    m_isWanted = true;
    m_home.play();
}

QStringList LobbyModel::grades() {
    QStringList titles;
    for (const BotKind& kind : botKinds())
        titles.append(botTitle(kind));
    return titles;
}

QStringList LobbyModel::teams() {
    QStringList titles{tr("No team")};
    while (titles.size() <= kMaxTeams)
        titles.append(teamName(static_cast<int>(titles.size())));
    return titles;
}

QStringList LobbyModel::freeKeys() const {
    QStringList labels;
    for (int set = 0; set < Seating::kKeySets; ++set)
        if (m_lobby.indexOf({.keys = set}) < 0)
            labels.append(labelOfKeys(set));
    return labels;
}

bool LobbyModel::pressKey(int scanCode) {
    const KeyBindings::Binding* binding = m_services.keys.find(scanCode);
    if (!binding || binding->isShared())
        return false;
    press({.keys = binding->set}, directionOf(binding->command), binding->command == command::Pulse);
    return true;
}

void LobbyModel::pressPad(int pad, Gamepads::Button button) {
    using enum Gamepads::Button;
    const SeatDevices devices{.pad = pad};
    const int last = static_cast<int>(m_lobby.entrants().size()) - 1;
    if (m_lobby.indexOf(devices) < 0)
        return button == Back && !canStart() ? leave() : press(devices, std::nullopt, false);
    const bool hasBot = m_lobby.entrants().back().isBot();
    switch (button) {
    case Up: return press(devices, Heading::North, false);
    case Down: return press(devices, Heading::South, false);
    case Left: return press(devices, Heading::West, false);
    case Right: return press(devices, Heading::East, false);
    case Back: return press(devices, std::nullopt, true);
    case TurnRight: return addBot();
    case TurnLeft: return hasBot ? remove(last) : void();
    case Select: return hasBot ? setGrade(last, m_seats.rows()[last].grade + 1) : void();
    case Start: return start();
    case HandOver: return startCup();
    default: return;
    }
}

void LobbyModel::press(SeatDevices devices, std::optional<Heading> direction, bool leaves) {
    const int index = m_lobby.indexOf(devices);
    if (index < 0) {
        m_lobby.add({devices, {.colour = m_lobby.people() % kMaxSeats}});
    } else if (leaves) {
        remove(index);
    } else if (direction && stepX(*direction) != 0) {
        stepColour(index, stepX(*direction));
    } else if (direction) {
        constexpr int kChoices = kMaxTeams + 1;
        setTeam(index, (m_lobby.entrants()[index].seat.team + stepY(*direction) + kChoices) % kChoices);
    }
}

void LobbyModel::addBot() {
    const BotKind* kind = m_request ? m_request->options.bot : &standardBotKind();
    m_lobby.add({.seat = {.bot = std::string(kind->name)}});
}

void LobbyModel::stepColour(int index, int step) {
    editSeat(index, [&](Roster::Seat& seat) { seat.colour = m_lobby.colourAfter(index, step); });
}

void LobbyModel::setTeam(int index, int team) {
    editSeat(index, [team](Roster::Seat& seat) { seat.team = team; });
}

void LobbyModel::setGrade(int index, int grade) {
    editSeat(index, [grade](Roster::Seat& seat) { seat.bot = botKinds()[grade % botKinds().size()].name; });
}

void LobbyModel::editSeat(int index, const std::function<void(Roster::Seat&)>& edit) {
    if (!isTaken(index))
        return;
    Roster::Seat seat = m_lobby.entrants()[index].seat;
    edit(seat);
    m_lobby.change(index, seat);
}

void LobbyModel::remove(int index) {
    if (!isTaken(index))
        return;
    const int pad = m_lobby.entrants()[index].devices.pad;
    pad >= kFirstPhone ? m_phones.party()->remove(pad) : m_lobby.remove(index);
}

void LobbyModel::start() {
    if (m_request)
        startWith(*m_request);
}

void LobbyModel::startCup() {
    m_play.game().endCup();
    startWith({.isCup = true});
}

void LobbyModel::startWith(MatchRequest request) {
    if (!canStart())
        return;
    Q_EMIT playRequested(m_play.game().forLobby(std::move(request)));
    leave();
}

void LobbyModel::leave() {
    m_request.reset();
    Q_EMIT changed();
}

void LobbyModel::offerBots(const MatchRequest& request) {
    const int count = request.options.bots.value_or(
        std::max(valueOf(rules::kSeatCount, settingsOf(request.level)) - request.people, 0));
    if (const std::pair wanted(count, request.options.bot); std::exchange(m_offeredBots, wanted) == wanted)
        return;
    while (std::ssize(m_lobby.entrants()) > m_lobby.people())
        m_lobby.remove(m_lobby.people());
    for (int bot = 0; bot < count; ++bot)
        addBot();
}

void LobbyModel::removeAbsentPads() {
    for (int pad = 0; pad < kMaxPads && isShown(); ++pad)
        if (const int index = m_lobby.indexOf({.pad = pad}); index >= 0 && !m_services.pads.isConnected(pad))
            m_lobby.remove(index);
}

void LobbyModel::showSeats() {
    std::vector<EntrantRow> rows(kMaxSeats);
    for (int index = 0; const auto& [devices, seat] : m_lobby.entrants()) {
        EntrantRow& row = rows[index];
        row = {false, QString::fromStdString(seat.name), {}, seat.colour, seat.team};
        if (index >= m_lobby.people()) {
            row.name = seatName(index, Control::Bot, {});
            row.grade = static_cast<int>(findBotKind(seat.bot) - botKinds().data());
        } else {
            row.name = row.name.isEmpty() ? m_services.preferences.nameOf(index) : row.name;
            row.device = devices.keys != kNoKeys      ? labelOfKeys(devices.keys)
                         : devices.pad >= kFirstPhone ? tr("Phone")
                                                      : m_services.pads.name(devices.pad);
        }
        ++index;
    }
    if (isShown() && rows != m_seats.rows())
        m_services.speaker.play(sounds::kMenuMove);
    m_seats.setRows(rows);
    Q_EMIT changed();
}

QString LobbyModel::labelOfKeys(int set) const {
    QStringList labels;
    for (const Command key : {command::Up, command::Left, command::Down, command::Right})
        labels.append(m_services.keys.label(set, key));
    return labels.join(' ');
}

} // namespace coil
