#pragma once

#include "app/desktop/home/daily_model.h"
#include "app/desktop/job.h"
#include "app/desktop/party/cup_model.h"
#include "app/desktop/play/controls.h"
#include "app/desktop/play/fatal_moment.h"
#include "app/desktop/play/hud_model.h"
#include "app/desktop/play/lessons_model.h"
#include "app/desktop/play/raced_replay.h"
#include "app/desktop/play/results_model.h"
#include "app/desktop/play/score_board.h"
#include "app/desktop/play/soundtrack.h"
#include "app/game/game.h"

namespace coil {

/// The Game in the window: it passes on keys, pads and commands, and keeps all that shows the match up to
/// date.
class PlayModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application has one")
    Q_PROPERTY(Phase phase READ phase NOTIFY changed)
    Q_PROPERTY(bool live READ isLive NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(bool briefing READ isBriefing NOTIFY changed)
    Q_PROPERTY(bool isRecord READ isRecord NOTIFY changed)
    Q_PROPERTY(bool hasNext READ hasNext NOTIFY changed)
    Q_PROPERTY(int mouseSeat READ mouseSeat NOTIFY changed)
    Q_PROPERTY(QString pauseReason READ pauseReason NOTIFY changed)
    Q_PROPERTY(QString exitText READ exitText NOTIFY changed)
    Q_PROPERTY(bool canRecord READ canRecord NOTIFY changed)
    Q_PROPERTY(QString replay READ replay NOTIFY changed)
    Q_PROPERTY(QString raceStanding READ raceStanding NOTIFY changed)
    Q_PROPERTY(bool hasFatalMoment READ hasFatalMoment NOTIFY changed)
    Q_PROPERTY(QAbstractItemModel* hints READ hints CONSTANT)
    Q_PROPERTY(coil::DailyModel* daily READ daily CONSTANT)
    Q_PROPERTY(coil::CupModel* cup READ cup CONSTANT)
    Q_PROPERTY(coil::HudModel* hud READ hud CONSTANT)
    Q_PROPERTY(coil::ViewModel* view READ view CONSTANT)
    Q_PROPERTY(coil::ScoreBoard* scores READ scores CONSTANT)
    Q_PROPERTY(coil::ResultsModel* results READ results CONSTANT)
    Q_PROPERTY(coil::LessonsModel* lessons READ lessons CONSTANT)
    Q_PROPERTY(coil::SkinsModel* skins READ skins CONSTANT)

public:
    enum class Phase { Countdown, Running, Paused, Over, Idle };
    Q_ENUM(Phase)

    explicit PlayModel(Services& services);

    /// Throws Refusal.
    void start(MatchRequest request);
    Game& game() { return m_game; }
    /// Null until the first start().
    const LiveMatch* match() const { return m_game.match(); }
    /// Whether keys and pads steer, and do not work menus.
    bool isLive() const { return m_state.phase == Phase::Countdown || m_state.phase == Phase::Running; }
    Controls& controls() { return m_controls; }

    Phase phase() const { return m_state.phase; }
    int count() const { return m_state.count; }
    /// The goal and the controls are on show.
    bool isBriefing() const { return m_state.isBriefing; }
    /// Someone has beaten the record in this match.
    bool isRecord() const { return m_state.isRecord; }
    /// The level is cleared, and its campaign goes on.
    bool hasNext() const { return m_state.hasNext; }
    /// Empty unless someone is waiting for their pad.
    QString pauseReason() const;
    QString exitText() const;
    bool canRecord() const { return m_state.canRecord; }
    /// The match's file in the replay folder. Empty unless it is being kept.
    QString replay() const { return m_state.replay; }
    /// Empty unless a replay is raced.
    QString raceStanding() const { return m_state.raceStanding; }
    bool hasFatalMoment() const { return m_state.hasFatalMoment; }
    QAbstractItemModel* hints() { return &m_hints; }
    DailyModel* daily() { return &m_daily; }
    CupModel* cup() { return &m_cup; }
    HudModel* hud() { return &m_hud; }
    ViewModel* view() { return &m_view; }
    ScoreBoard* scores() { return &m_scores; }
    ResultsModel* results() { return &m_results; }
    LessonsModel* lessons() { return &m_lessons; }
    SkinsModel* skins() { return &m_skins; }

    /// Returns whether the key was used.
    Q_INVOKABLE bool pressKey(int scanCode, bool isRepeat);
    Q_INVOKABLE void releaseKey(int scanCode);
    /// The seat whose view takes the mouse for steering, or kNoSeat.
    int mouseSeat() const { return isLive() ? m_state.mouseSeat : kNoSeat; }
    Q_INVOKABLE void point(QPointF pixel) { m_controls.point(pixel); }
    Q_INVOKABLE void click(Qt::MouseButton button);
    void pressPad(int pad, Gamepads::Button button);
    Q_INVOKABLE void perform(coil::command::Command command);
    /// Pauses if any person is playing.
    void interrupt();
    /// Keeps the match as a replay, from its start, whoever plays.
    Q_INVOKABLE void record();
    /// Ends the match, and shows its results.
    Q_INVOKABLE void finish();
    /// The results have come up: it plays the fanfare of a new medal, and the fatal moment.
    Q_INVOKABLE void showResults();
    /// The views show it from now on, if there is one.
    Q_INVOKABLE void showFatalMoment();
    /// Plays the level again beside the replay of its best score, with that one's seed.
    Q_INVOKABLE void raceBest();
    /// Ends the match, and goes home.
    Q_INVOKABLE void leave();
    Q_INVOKABLE QString nameOf(int seat) const { return m_services.preferences.nameOf(seat); }
    Q_INVOKABLE void rename(int seat, const QString& name);

Q_SIGNALS:
    void changed();
    void trouble(const QString& message);
    void cleared(const QString& stepId);
    void nextRequested();
    void left();
    /// A match that was taken over starts again where that happened.
    void takeOverRequested();

private:
    struct State {
        Phase phase = Phase::Idle;
        int count = 0;
        bool isBriefing = false;
        bool isRecord = false;
        int mouseSeat = kNoSeat;
        bool isCleared = false;
        bool hasNext = false;
        bool canRecord = false;
        QString replay;
        QString raceStanding;
        bool hasFatalMoment = false;

        bool operator==(const State&) const = default;
    };

    void onStarted();
    void restart();
    void onFrame(float elapsed);
    /// Runs the match up to this very instant.
    void catchUp();
    /// Passes on all that has happened in the match, and draws it.
    void present(float elapsed);

    Services& m_services;
    Picture m_picture;
    ViewModel m_view;
    ScoreBoard m_scores;
    Controls m_controls;
    HudModel m_hud{&m_controls};
    Soundtrack m_soundtrack;
    RowsModel<ControlHint> m_hints;
    SkinsModel m_skins{m_services};
    ResultsModel m_results{m_services.preferences.file(), m_skins};
    LessonsModel m_lessons{m_services.preferences.file()};
    DailyModel m_daily{m_services};
    CupModel m_cup;
    Game m_game;
    Job m_openingBest;
    std::unique_ptr<FatalMoment> m_fatalMoment; ///< While the views show it in place of the match.
    std::optional<RacedReplay> m_raced;
    std::optional<std::chrono::steady_clock::time_point> m_ranUntil; ///< Empty until the match is first seen.
    bool m_isRestarting = false;
    State m_state;
};

} // namespace coil
