#include "app/desktop/play/play_model.h"

#include "app/game/pace.h"
#include "app/game/score_key.h"
#include "app/led/level_fit.h"
#include "core/base/refusal.h"

#include <QRandomGenerator>

namespace coil {
namespace {

Setup setupFor(const MatchRequest& request) {
    MatchOptions options = request.options;
    options.seed = options.seed.value_or(QRandomGenerator::global()->generate());
    Setup setup = makeSetup(request.level, options, request.people);
    if (request.rig)
        led::wallOffUnlitCells(setup.level, *request.rig, setup.seed);
    return setup;
}

} // namespace

PlayModel::PlayModel(Services& services)
    : m_services(services),
      m_hud(services.preferences),
      m_view(m_showing.picture(), services.preferences),
      m_scores(services.scores),
      m_controls(services, m_view),
      m_soundtrack(services.speaker) {
    connect(&services.clock, &FrameClock::beat, this, &PlayModel::beat);
    connect(&m_showing.picture(), &Picture::frameWanted, &services.clock, &FrameClock::request);
    connect(&m_controls, &Controls::left, this, [this](bool botTakesOver) {
        if (!botTakesOver)
            interrupt();
    });
    connect(&m_controls, &Controls::padsChanged, this, &PlayModel::changed);
}

PlayModel::~PlayModel() {
    if (m_state.phase != Phase::Idle) {
        m_showing.match()->quit();
        keepScores();
    }
}

void PlayModel::start(MatchRequest request) {
    Setup setup = setupFor(request);
    m_request = std::move(request);
    m_isTakenOver = false;
    m_controls.begin(setup.level, static_cast<int>(std::ranges::count(setup.seats, Control::Person)));
    launch(std::move(setup));
    m_view.open(m_request.in3d);
    present(0);
}

void PlayModel::playOn(MatchRequest request, std::unique_ptr<Match> match, int seat,
                       std::shared_ptr<Recording> recording) {
    m_request = std::move(request);
    m_request.keepsScores = false;
    m_isTakenOver = true;
    const Setup& setup = match->world().setup();
    m_controls.begin(setup.level, 1, seat);
    m_showing.start(std::make_unique<LiveMatch>(std::move(match), *m_request.options.bot,
                                                std::bind_front(&Recording::add, recording)));
    beginFollowing(setup, tableFor(setup), std::move(recording));
    m_view.open(m_request.in3d);
    present(0);
}

void PlayModel::launch(Setup setup) {
    m_controls.leaveIdleSeatsToBots(setup.seats);
    const ScoreTable table = tableFor(setup);
    const Records records = m_request.keepsScores ? m_services.scores.recordsNow(table.key) : Records{};
    m_record = records.people.value_or(Score{.points = std::numeric_limits<int>::min()}).points;
    setup.record = std::max(m_record, 0);
    setup.botRecord = records.bots.value_or(Score{}).points;
    m_showing.start(setup, *m_request.options.bot);
    std::shared_ptr<Recording> recording;
    if (m_request.recorded != MatchRequest::Recorded::Never) {
        recording =
            std::make_shared<Recording>(setup.level.mode, *m_request.options.bot, m_services.preferences);
        m_showing.match()->watch(std::bind_front(&Recording::add, recording));
    }
    if (m_request.recorded == MatchRequest::Recorded::Always)
        recording->keep();
    beginFollowing(setup, table, std::move(recording));
}

void PlayModel::beginFollowing(const Setup& setup, const ScoreTable& table,
                               std::shared_ptr<Recording> recording) {
    m_lastRecording = std::exchange(m_recording, std::move(recording));
    if (m_lastRecording)
        m_lastRecording->finish();
    m_ghost = m_request.ghost ? std::optional<Ghost>(*m_request.ghost) : std::nullopt;
    m_controls.attach(*m_showing.match());
    m_scores.show(table);
    m_hud.open(setup, *match());
    m_gauges.open(guide());
    m_soundtrack.restart();
    m_state.isRecord = m_state.isKept = false;
}

ScoreTable PlayModel::tableFor(const Setup& setup) const {
    const std::string key = m_request.rig
                                ? led::scoreKeyOn(*m_request.rig, m_request.level, m_request.options, setup)
                                : scoreKey(m_request.level, m_request.options, setup.seats);
    return {QString::fromStdString(key), QString::fromStdString(setup.level.name)};
}

/// Those who have joined or left keep their new seats.
void PlayModel::restart() {
    if (m_isTakenOver) {
        leave();
        Q_EMIT takeOverRequested();
        return;
    }
    finish();
    try {
        Setup setup = setupFor(m_request);
        setup.seats.assign(match()->world().seatCount(), Control::Bot);
        for (int seat = 0; seat < std::ssize(setup.seats); ++seat)
            if (match()->controlOf(seat) != Control::Bot)
                setup.seats[seat] = Control::Person;
        launch(std::move(setup));
        m_view.open(m_view.isIn3d());
    } catch (const Refusal& refusal) {
        Q_EMIT trouble(QString::fromUtf8(refusal.what()));
    }
}

bool PlayModel::pressKey(int scanCode, int key, int modifiers, bool isRepeat) {
    const KeyBindings::Binding* binding = m_services.keys.find(scanCode);
    if (!binding || m_state.phase == Phase::Idle || (binding->set != KeyBindings::kShared && !isLive()))
        return false;
    if (isRepeat)
        return true;
    m_services.keys.notePress(scanCode, key, modifiers);
    if (binding->set == KeyBindings::kShared) {
        perform(binding->command);
    } else {
        catchUp();
        m_controls.press(binding->set, binding->command);
    }
    return true;
}

void PlayModel::releaseKey(int scanCode) {
    const KeyBindings::Binding* binding = m_services.keys.find(scanCode);
    if (!binding || m_state.phase == Phase::Idle)
        return;
    catchUp();
    m_controls.release(binding->set, binding->command);
}

void PlayModel::click(Qt::MouseButton button) {
    catchUp();
    m_controls.click(button == Qt::LeftButton ? kChargeButton : kParryButton);
}

void PlayModel::pressPad(int pad, Gamepads::Button button) {
    catchUp();
    m_controls.pressPad(pad, button);
}

void PlayModel::perform(Command command) {
    if (m_state.phase == Phase::Idle)
        return;
    catchUp();
    LiveMatch& live = *m_showing.match();
    switch (command) {
    case command::Pause:
        if (m_state.phase == Phase::Over)
            return leave();
        live.phase() == LiveMatch::Phase::Paused ? live.resume() : live.pause();
        m_controls.letGo();
        break;
    case command::Restart:
        restart();
        if (m_state.phase == Phase::Idle)
            return;
        break;
    case command::SwitchView: m_view.switchView(); break;
    case command::SwitchLook:
        m_services.preferences.setProperty("ledLook", !m_services.preferences.ledLook);
        break;
    case command::ShowSearch: m_view.switchSearch(); break;
    case command::NextSearcher: m_view.nextSearcher(); break;
    case command::SearchDetails: m_view.switchDetails(); break;
    case command::HandOver:
        if (!live.people().empty())
            m_controls.toggleAssistance(live.people().front());
        break;
    default: break;
    }
    if (m_view.showsSearch())
        m_showing.match()->submit(kNoSeat, {Input::Action::ShowSearch});
    present(0);
}

void PlayModel::interrupt() {
    if (!isLive() || match()->people().empty())
        return;
    m_showing.match()->pause();
    m_controls.letGo();
    present(0);
}

QString PlayModel::pauseReason() const {
    const int seat = m_controls.strandedSeat();
    return seat == kNoSeat ? QString()
                           : tr("%1's pad was unplugged. Plug it in again to play on.").arg(nameOf(seat));
}

void PlayModel::record() {
    if (!canRecord())
        return;
    m_recording->keep();
    present(0);
}

void PlayModel::finish() {
    if (m_state.phase == Phase::Idle)
        return;
    m_showing.match()->quit();
    present(0);
}

void PlayModel::leave() {
    finish();
    m_state = {};
    tendRecordings();
    Q_EMIT left();
    Q_EMIT changed();
}

void PlayModel::rename(int seat, const QString& name) {
    m_services.preferences.setName(seat, name);
    m_scores.rename(seat, m_services.preferences.nameOf(seat));
    m_hud.follow(*match());
}

void PlayModel::beat(float elapsed) {
    if (m_state.phase == Phase::Idle)
        return;
    m_controls.poll();
    catchUp();
    present(elapsed);
    const World& world = match()->world();
    if (restartsAtOnce(world) && !hasNext() && !m_isTakenOver) {
        const int score = world.scoreOf(0);
        const bool wasRecord = m_state.isRecord;
        restart();
        m_hud.setLastScore(score, wasRecord);
        present(0);
    }
}

void PlayModel::catchUp() {
    m_showing.catchUp(hasteOf(*match()));
}

void PlayModel::present(float elapsed) {
    const LiveMatch& live = *match();
    if (m_ghost)
        m_ghost->follow(live.world().scene(), live.time());
    const State state{static_cast<Phase>(live.phase()),
                      live.count(),
                      live.phase() == LiveMatch::Phase::Countdown || live.awaitsFirstKey(),
                      keepScores() || m_state.isRecord,
                      m_controls.mouseSeat(),
                      isCleared(),
                      m_recording && m_recording->canBeKept(),
                      m_recording && m_recording->isKept(),
                      m_ghost ? m_ghost->standing() : QString()};
    if (state.isCleared && !m_state.isCleared)
        Q_EMIT cleared(m_request.step->id);
    m_soundtrack.follow(live);
    if (state.phase == Phase::Running)
        m_services.speaker.stayAwake();
    m_hud.follow(live);
    m_gauges.follow(*m_showing.match(), m_controls);
    m_view.follow(live);
    if (state.isBriefing)
        m_hints.setRows(m_controls.hints());
    m_showing.picture().setCalm(m_services.preferences.reducedMotion);
    m_showing.picture().setGhost(m_ghost ? m_ghost->sprites() : Sprites());
    m_showing.draw(elapsed);
    if (std::exchange(m_state, state) != state)
        Q_EMIT changed();
    if (!live.isAtRest())
        m_services.clock.request();
    tendRecordings();
}

/// Once the match has been left, its file is whole.
void PlayModel::tendRecordings() {
    if (m_recording && m_state.phase == Phase::Over && match()->isAtRest())
        m_recording->finish();
    for (Recording* recording : {m_lastRecording.get(), m_recording.get()}) {
        if (recording && m_state.phase == Phase::Idle)
            recording->close();
        if (const QString message = recording ? recording->takeTrouble() : QString(); !message.isEmpty())
            Q_EMIT trouble(message);
    }
}

/// Returns whether a person has just beaten the record.
bool PlayModel::keepScores() {
    bool isRecord = false;
    for (const change::Effect& effect : match()->effects()) {
        const std::optional<int> points = pointsOf(effect, guide().ranksTime());
        if (!m_request.keepsScores || !points)
            continue;
        const bool byPerson = effect.cue != Cue::BotRecord;
        const QString name = byPerson ? m_services.preferences.nameOf(effect.seat)
                                      : m_hud.nameOf(match()->world(), effect.seat);
        m_scores.add(effect.seat,
                     {.name = name,
                      .points = *points,
                      .date = QDateTime::currentDateTime(),
                      .replay = m_recording ? m_recording->fileName() : QString()},
                     byPerson ? Scorer::Person : Scorer::Bot);
        isRecord |= byPerson && *points > m_record;
    }
    if (isRecord && m_recording)
        m_recording->keep();
    return isRecord;
}

/// A level that has no goal to reach counts once it has been played to its end.
bool PlayModel::isCleared() const {
    const Outcome outcome = match()->world().outcome();
    return m_request.step && outcome != Outcome::Running && (outcome == Outcome::Won || !guide().ranksTime());
}

} // namespace coil
