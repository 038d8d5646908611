#include "app/desktop/play/play_model.h"

#include "app/desktop/sound/sounds.h"
#include "app/storage/replay_file.h"
#include "core/base/refusal.h"

#include <QScopedValueRollback>

namespace coil {

PlayModel::PlayModel(Services& services)
    : m_services(services),
      m_view(m_picture, services.preferences),
      m_scores(services.scores),
      m_controls(services, m_view),
      m_soundtrack(services.speaker),
      m_game(services.scores, m_controls, {folders::replays()}) {
    connect(&services.clock, &FrameClock::beat, this, &PlayModel::onFrame);
    connect(&m_picture, &Picture::frameWanted, &services.clock, &FrameClock::request);
    connect(&m_controls, &Controls::left, this, [this](bool botTakesOver) {
        if (!botTakesOver)
            interrupt();
    });
    connect(&m_controls, &Controls::padsChanged, this, &PlayModel::changed);
    const auto followDaily = [this] { m_daily.follow(m_game.request()); };
    connect(&m_game, &Game::started, this, followDaily);
    connect(&m_game, &Game::scored, this, followDaily);
    connect(&m_game, &Game::started, this, &PlayModel::onStarted);
    connect(&m_game, &Game::scored, &m_scores, &ScoreBoard::noteScore);
    connect(&m_game, &Game::trouble, this, &PlayModel::trouble);
    const auto takeName = [this](int seat) { m_game.rename(seat, nameOf(seat)); };
    connect(&services.preferences, &Preferences::nameChanged, this, takeName);
    for (int seat = 0; seat < kMaxSeats; ++seat)
        takeName(seat);
    const auto takeSkins = [this] {
        for (int seat = 0; seat < kMaxSeats; ++seat)
            m_game.roster()[seat].skin = m_skins.nameWornBy(seat);
    };
    connect(&m_skins, &SkinsModel::changed, this, takeSkins);
    takeSkins();
    connect(&m_openingBest, &Job::failed, this, [this](const QString& cause) {
        Q_EMIT trouble(tr("Your best run cannot be raced: %1").arg(cause));
    });
}

void PlayModel::start(MatchRequest request) {
    m_game.start(std::move(request));
}

void PlayModel::onStarted() {
    const MatchRequest& request = m_game.request();
    m_ranUntil.reset();
    m_picture.setSearches(std::nullopt);
    m_picture.setMarkers({});
    m_picture.draw(*m_game.match(), 0);
    m_fatalMoment.reset();
    m_results.open();
    m_lessons.open(*match());
    m_raced = request.raced ? std::optional<RacedReplay>(*request.raced) : std::nullopt;
    m_scores.show(m_game.table().key);
    m_hud.open(*match(), match()->level()->mode);
    m_soundtrack.restart();
    m_view.open(m_isRestarting ? m_view.view() : request.view);
    present(0);
}

void PlayModel::restart() {
    if (m_game.isTakenOver()) {
        leave();
        Q_EMIT takeOverRequested();
        return;
    }
    finish();
    try {
        const QScopedValueRollback restarting(m_isRestarting, true);
        m_game.restart();
    } catch (const Refusal& refusal) {
        Q_EMIT trouble(QString::fromUtf8(refusal.what()));
    }
}

bool PlayModel::pressKey(int scanCode, bool isRepeat) {
    const KeyBindings::Binding* binding = m_services.keys.find(scanCode);
    if (!binding || m_state.phase == Phase::Idle || (!binding->isShared() && !isLive()))
        return false;
    if (isRepeat)
        return true;
    if (binding->isShared()) {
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
    m_controls.click(button == Qt::LeftButton ? kFirstButton : kSecondButton);
}

void PlayModel::pressPad(int pad, Gamepads::Button button) {
    catchUp();
    m_controls.pressPad(pad, button);
}

void PlayModel::perform(Command command) {
    if (m_state.phase == Phase::Idle)
        return;
    catchUp();
    LiveMatch& live = *m_game.match();
    switch (command) {
    case command::Pause:
        if (m_state.phase == Phase::Over)
            return leave();
        live.phase() == Feed::Phase::Paused ? live.resume() : m_game.pause();
        m_controls.releaseAll();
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
        m_game.match()->noteSearchShown();
    present(0);
}

void PlayModel::interrupt() {
    if (!isLive() || match()->people().empty())
        return;
    m_game.pause();
    m_controls.releaseAll();
    present(0);
}

QString PlayModel::pauseReason() const {
    const int seat = m_controls.seatMissingPad();
    return seat == kNoSeat ? QString()
                           : tr("%1's pad was unplugged. Plug it in again to play on.").arg(nameOf(seat));
}

QString PlayModel::exitText() const {
    return m_game.request().exitText.isEmpty() ? tr("Home") : m_game.request().exitText;
}

void PlayModel::record() {
    if (!canRecord())
        return;
    m_game.record();
    present(0);
}

void PlayModel::finish() {
    if (m_state.phase == Phase::Idle)
        return;
    m_game.finish();
    present(0);
}

void PlayModel::showResults() {
    if (m_results.figures().isNewMedal || !m_results.figures().totalTime.isEmpty())
        m_services.speaker.play(sounds::kMedal);
    showFatalMoment();
}

void PlayModel::showFatalMoment() {
    if (!hasFatalMoment())
        return;
    // The picture is on the old one until it has drawn the new.
    const auto shownBefore = std::exchange(m_fatalMoment, std::make_unique<FatalMoment>(*match()));
    present(0);
}

void PlayModel::raceBest() {
    m_game.close(); // The best may be this very match.
    m_game.whenSaved([this, path = m_scores.bestReplay(), ended = match()] {
        m_openingBest.start([this, path, ended](const OnProgress& /*progress*/) {
            const Replay best = openReplay(path);
            return [this, ended, best, seed = best.setup().seed] {
                if (m_state.phase != Phase::Over || match() != ended)
                    return;
                MatchRequest request = m_game.request();
                request.options.seed = seed;
                request.raced = best;
                const QScopedValueRollback restarting(m_isRestarting, true);
                start(std::move(request));
            };
        });
    });
}

void PlayModel::leave() {
    finish();
    m_game.close();
    m_state = {};
    Q_EMIT left();
    Q_EMIT changed();
}

void PlayModel::rename(int seat, const QString& name) {
    m_services.preferences.setName(seat, name);
    m_scores.rename(seat, storedSeatName(seat, Control::Person, nameOf(seat)));
    m_hud.follow(*match());
}

void PlayModel::onFrame(float elapsed) {
    if (m_state.phase == Phase::Idle)
        return;
    m_controls.poll();
    catchUp();
    present(elapsed);
    if (m_game.restartsAtOnce()) {
        const int score = m_hud.figures().score;
        const ResultFigures& last = m_results.figures();
        const QString remark = last.isNewMedal    ? last.medalTitle
                               : m_state.isRecord ? tr("A new record!")
                                                  : QString();
        if (last.isNewMedal)
            m_services.speaker.play(sounds::kMedal);
        restart();
        m_hud.setLastScore(score, remark);
        present(0);
    }
}

void PlayModel::catchUp() {
    // Of a longer gap, such as a window that was hidden, only this much counts.
    constexpr std::chrono::milliseconds kLongestGap(125);
    const auto now = std::chrono::steady_clock::now();
    const LiveMatch::Duration gap = now - std::exchange(m_ranUntil, now).value_or(now);
    m_game.advance(std::min<LiveMatch::Duration>(gap, kLongestGap));
}

void PlayModel::present(float elapsed) {
    LiveMatch& live = *m_game.match();
    if (m_raced)
        m_raced->follow(live.scene(), live.time());
    const State state{static_cast<Phase>(live.phase()),
                      live.count(),
                      live.phase() == Feed::Phase::Countdown || live.awaitsFirstKey(),
                      m_game.isRecord(),
                      m_controls.mouseSeat(),
                      m_game.isCleared(),
                      m_game.hasNext(),
                      m_game.canRecord(),
                      m_game.replay(),
                      m_raced ? m_raced->standing() : QString(),
                      FatalMoment::isIn(live)};
    if (state.isCleared && !m_state.isCleared)
        Q_EMIT cleared(m_game.request().step->id);
    m_results.follow(live);
    if (state.phase == Phase::Over && m_state.phase != Phase::Over) {
        m_results.conclude(m_game);
        m_cup.show(m_game.cup());
    }
    m_soundtrack.follow(live);
    m_hud.follow(live);
    m_view.follow(live);
    if (state.isBriefing || state.phase == Phase::Paused)
        m_hints.setRows(m_controls.hints());
    m_picture.setReducedMotion(m_services.preferences.reducedMotion);
    m_picture.setRacer(m_raced && !m_fatalMoment ? m_raced->sprites() : Sprites());
    if (m_fatalMoment) {
        m_fatalMoment->draw(m_picture, elapsed);
        live.markShown();
    } else {
        m_picture.draw(live, elapsed);
    }
    m_lessons.follow(live, m_picture.lighting(), state.isBriefing, elapsed);
    if (std::exchange(m_state, state) != state)
        Q_EMIT changed();
    if (!live.isAtRest() || (m_fatalMoment && !m_fatalMoment->isAtRest()))
        m_services.clock.request();
}

} // namespace coil
