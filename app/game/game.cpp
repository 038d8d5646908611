#include "app/game/game.h"

#include "app/base/logging.h"
#include "app/game/level_fit.h"
#include "app/game/score_key.h"
#include "app/storage/daily.h"
#include "core/modes/modes.h"

namespace coil {
namespace {

/// How many times as fast the bots finish a round in which every person is out.
constexpr int kSpeedWithoutPeople = 4;

ScoreTable tableFor(const MatchRequest& request, const Setup& setup, int speed) {
    std::string key = request.rig ? led::scoreKeyOn(*request.rig, request.level, request.options, setup)
                                  : scoreKey(request.level, request.options, setup.seats);
    for (int seat = 0; seat < kMaxSeats; ++seat)
        if (setup.teams[seat] != kNoTeam)
            key += '-' + std::to_string(seat + 1) + static_cast<char>('a' + setup.teams[seat] - 1);
    return {keyAtSpeed(QString::fromStdString(key), speed), QString::fromStdString(setup.level.name)};
}

bool arePeopleWaitingForRound(const LiveMatch& match) {
    const World& world = match.world();
    if (!world.isInRounds() || world.isFrozen())
        return false;
    const std::vector<int> seats = match.people();
    return !seats.empty() && std::ranges::none_of(seats, [&world](int seat) { return world.snakeOf(seat); });
}

} // namespace

Game::Game(Scores& scores, DeviceRouter& devices, ReplayFolder replays)
    : m_scores(scores), m_devices(devices), m_replays(std::move(replays)) {
    for (int seat = 0; seat < kMaxSeats; ++seat)
        rename(seat, {});
    connect(&devices, &DeviceRouter::joined, this, &Game::showLobby);
    connect(&m_lobby, &Lobby::changed, this, &Game::showLobby);
}

Game::~Game() {
    finish();
}

void Game::rename(int seat, const QString& name) {
    m_roster[seat].name = storedSeatName(seat, Control::Person, name).toStdString();
    if (m_match)
        m_match->rename(seat, m_roster[seat].name);
}

MatchRequest Game::forLobby(MatchRequest request) const {
    request.isFromLobby = true;
    request.people = m_lobby.people();
    request.options.bots = 0;
    return request;
}

void Game::start(MatchRequest request) {
    if (request.isCup) {
        Cup& current = m_cup && !m_cup->isOver() ? *m_cup : m_cup.emplace();
        request = current.nextMatch(std::move(request));
    }
    std::vector<Entrant> entrants;
    if (request.isFromLobby) {
        entrants = m_lobby.entrants();
        request.people = std::min(request.people, m_lobby.people());
        entrants.erase(entrants.begin() + request.people, entrants.begin() + m_lobby.people());
        if (const int bots = static_cast<int>(entrants.size()) - request.people; bots > 0)
            request.options.bots = bots;
        request.teams = {};
        std::ranges::transform(entrants, request.teams.begin(),
                               [](const Entrant& entrant) { return entrant.seat.team; });
    }
    Setup setup = request.setup();
    finish();
    m_entrants = std::move(entrants);
    m_devices.open(setup.level, static_cast<int>(std::ranges::count(setup.seats, Control::Person)), 0);
    for (int seat = 0; seat < std::ssize(m_entrants) && setup.seats[seat] == Control::Person; ++seat)
        m_devices.assign(seat, m_entrants[seat].devices);
    launch(std::move(request), std::move(setup));
}

void Game::restart() {
    if (m_request.isCup || (m_request.isFromLobby && m_lobby.entrants() != m_entrants))
        return start(forLobby(m_request));
    finish();
    Setup setup = m_request.setup();
    setup.seats.resize(m_match->seatCount());
    for (int seat = 0; Control & control : setup.seats)
        control = m_match->controlOf(seat++) == Control::Bot ? Control::Bot : Control::Person;
    launch(m_request, std::move(setup));
}

void Game::launch(MatchRequest request, Setup setup) {
    m_devices.leaveIdleSeatsToBots(setup.seats);
    ScoreTable table = tableFor(request, setup, speedFor(request));
    const Records records = request.keepsScores ? m_scores.records(table.key) : Records{};
    setup.record = std::max(records.people.value_or(0), 0);
    setup.botRecord = records.bots.value_or(0);
    Roster roster = rosterFor(request);
    for (int seat = 0; seat < kMaxSeats; ++seat)
        roster[seat].team = setup.teams[seat];
    m_match = std::make_unique<LiveMatch>(setup, roster);

    m_table = std::move(table);
    m_record = records.people;
    m_formerBest = request.keepsScores
                       ? bestAtAnySpeed(m_table.key, std::bind_front(&Scores::records, &m_scores))
                       : std::nullopt;
    m_isTakenOver = false;
    m_streakDay = request.isPlainDaily() && request.options.date == QDate::currentDate()
                      ? request.options.date
                      : std::nullopt;
    const MatchOrigin origin = request.origin;
    const bool isRecorded = request.recorded != MatchRequest::Recorded::Never;
    begin(std::move(request),
          isRecorded ? std::make_shared<Recording>(m_worker, m_replays, setup.level.mode, roster, origin)
                     : nullptr);
    m_match->watch(std::bind_front(&Game::afterTick, this));
    if (m_request.recorded == MatchRequest::Recorded::Always)
        record();
    Q_EMIT started();
}

int Game::speedFor(const MatchRequest& request) const {
    return request.options.gameSpeed.value_or(request.people > 0 ? m_usualSpeed : kFullSpeed);
}

Roster Game::rosterFor(const MatchRequest& request) const {
    Roster roster = withBots(m_roster, request.options, request.people);
    for (int seat = 0; const Entrant& entrant : m_entrants) {
        if (entrant.isBot())
            roster[seat].bot = entrant.seat.bot;
        else if (!entrant.seat.name.empty())
            roster[seat].name = entrant.seat.name;
        roster.recolour(seat++, entrant.seat.colour);
    }
    return roster;
}

void Game::showLobby() {
    for (const Entrant& entrant : m_lobby.entrants()) {
        const int seat = entrant.devices.pad == kNoPad ? kNoSeat : m_devices.seatOfPad(entrant.devices.pad);
        if (seat == kNoSeat || !m_match || !m_request.isFromLobby)
            continue;
        m_match->rename(seat, entrant.seat.name.empty() ? m_roster[seat].name : entrant.seat.name);
        m_match->recolour(seat, entrant.seat.colour);
    }
}

Game::TakeOver Game::takeOver(MatchRequest request, const Replay& replay, Tick at, int seat) {
    Roster roster = replay.summary().info.roster;
    roster[seat].name = m_roster[seat].name;
    const auto recording = std::make_shared<Recording>(m_worker, m_replays, replay.summary().mode, roster,
                                                       MatchOrigin::TakeOver);
    return [=, this, request = std::move(request)](const OnProgress& progress) {
        const auto recordPast = std::bind_front(&Recorder::addAndKeepUp, recording.get());
        const auto match =
            std::make_shared<std::unique_ptr<Match>>(coil::takeOver(replay, at, seat, progress, recordPast));
        return [=, this] { playOn(request, std::move(*match), seat, roster, recording); };
    };
}

void Game::playOn(MatchRequest request, std::unique_ptr<Match> match, int seat, const Roster& roster,
                  std::shared_ptr<Recording> recording) {
    finish();
    request.level = match->world().setup().level;
    request.keepsScores = false;
    m_table = tableFor(request, match->world().setup(), speedFor(request));
    m_devices.open(match->world().setup().level, 1, seat);
    m_match =
        std::make_unique<LiveMatch>(std::move(match), roster, std::bind_front(&Recording::follow, recording));
    m_isTakenOver = true;
    begin(std::move(request), std::move(recording));
    Q_EMIT started();
}

void Game::begin(MatchRequest request, std::shared_ptr<Recording> recording) {
    closeRecording();
    m_speed = speedFor(request);
    m_request = std::move(request);
    m_recording = std::move(recording);
    m_isRecordingClosed = m_isRecord = m_hasGivenCupPoints = false;
    if (!m_request.isCup)
        m_cup.reset();
    m_replies = std::make_unique<QObject>();
    m_devices.attach(*m_match);
    qCDebug(gameLog) << "Started" << m_table.level << "with seed" << m_match->world().setup().seed
                     << "in table" << m_table.key;
}

void Game::advance(LiveMatch::Duration elapsed) {
    m_devices.resumeHeldDirections();
    m_match->advance(arePeopleWaitingForRound(*m_match) ? elapsed * kSpeedWithoutPeople
                                                        : elapsed * m_speed / kFullSpeed);
    if (m_cup && m_request.isCup && m_match->phase() == Feed::Phase::Over &&
        m_match->world().outcome() != Outcome::Abandoned && !std::exchange(m_hasGivenCupPoints, true))
        m_cup->score(*m_match, m_entrants);
    if (!m_recording)
        return;
    if (m_match->phase() == Feed::Phase::Countdown)
        m_recording->flush();
    if ((m_match->phase() == Feed::Phase::Over && m_match->isAtRest()) || !m_recording->failure().empty())
        closeRecording();
}

void Game::pause() {
    m_match->pause();
    if (m_recording)
        m_recording->flush();
}

void Game::finish() {
    if (m_match)
        m_match->quit();
}

void Game::close() {
    m_cup.reset();
    finish();
    closeRecording();
}

void Game::record() {
    if (m_recording)
        m_recording->keep();
}

void Game::whenSaved(std::function<void()> then) {
    m_worker.post([this, then = std::move(then)] { m_worker.report(then); });
}

bool Game::isCleared() const {
    return m_request.step && isClearedByPeople(m_match->match().scene());
}

bool Game::restartsAtOnce() const {
    return m_match->world().outcome() == Outcome::Lost &&
           m_match->scene().stage()[Field::RestartsAtOnce] != 0 && !isCleared() && !m_isTakenOver;
}

void Game::afterTick(const Match& match) {
    if (m_recording)
        m_recording->follow(match);
    for (const Change& change : match.changes())
        if (const auto* effect = std::get_if<change::Effect>(&change); effect && m_request.keepsScores)
            keepScore(*effect);
}

void Game::keepScore(const change::Effect& effect) {
    const std::optional<int> points = pointsOf(effect, m_match->scene().stage());
    if (!points)
        return;
    if (m_streakDay && effect.cue == Cue::Cleared)
        m_scores.addCleared({dailySource(*m_streakDay)});
    const bool byPerson = effect.cue != Cue::BotRecord;
    const QString name = storedSeatName(effect.seat, byPerson ? Control::Person : Control::Bot,
                                        QString::fromStdString(m_match->roster()[effect.seat].name));
    m_scores.add(m_table,
                 {.name = name,
                  .points = *points,
                  .date = QDateTime::currentDateTime(),
                  .replay = m_recording ? m_recording->fileName() : QString()},
                 byPerson ? Scorer::Person : Scorer::Bot, m_replies.get(),
                 [this, seat = effect.seat](ScoreId id) { Q_EMIT scored(seat, id); });
    if (byPerson && points > m_record) {
        m_isRecord = true;
        record();
    }
}

void Game::closeRecording() {
    if (!m_recording || std::exchange(m_isRecordingClosed, true))
        return;
    m_recording->finish();
    if (!m_recording->isKept())
        return;
    whenSaved([this, recording = m_recording] {
        qCDebug(gameLog) << "Recorded" << recording->path();
        if (const std::string failure = recording->failure(); !failure.empty())
            Q_EMIT trouble(tr("The recording has stopped, and the game goes on: %1").arg(failure.c_str()));
        Q_EMIT replaySaved();
    });
}

} // namespace coil
