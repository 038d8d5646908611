#pragma once

#include "app/game/cup.h"
#include "app/game/devices/device_router.h"
#include "app/game/game_speed.h"
#include "app/game/lobby.h"
#include "app/game/match_request.h"
#include "app/game/recording.h"
#include "app/storage/scores/scores.h"

namespace coil {

/// One match after another in real time, with all that surrounds them: who sits where, the records to beat,
/// scores and recording. The window and the LEDs are shells round it. No call waits for the disk.
class Game : public QObject {
    Q_OBJECT

public:
    /// The scores and devices must outlive it.
    Game(Scores& scores, DeviceRouter& devices, ReplayFolder replays);
    /// The match under way ends as by finish(), and its replay is written whole.
    ~Game() override;

    /// The seats' names, colours and teams in the matches to come. Each request brings its own bots.
    Roster& roster() { return m_roster; }
    /// For the match under way too.
    void rename(int seat, const QString& name);
    Lobby& lobby() { return m_lobby; }
    const Lobby& lobby() const { return m_lobby; }
    DeviceRouter& devices() { return m_devices; }
    /// One of kGameSpeeds, for people's matches to come whose requests name none.
    void setUsualSpeed(int speed) { m_usualSpeed = speed; }

    /// The same request for all who are in the lobby, and no further bots.
    MatchRequest forLobby(MatchRequest request) const;
    /// Ends any match, and starts another. Throws Refusal, and then the old one is still on show.
    void start(MatchRequest request);
    /// The same request again. Those who have joined or left keep their new seats, and a lobby that has
    /// changed is seated afresh. A cup goes on to its next match, unless this one was quit. Throws Refusal.
    void restart();
    /// The next request with `isCup` begins a new cup, as it does once the last is over.
    void endCup() { m_cup.reset(); }
    /// Work for another thread: it runs a replay up to a tick, and returns what makes this Game go on from
    /// there with a person in the seat, on the replay's level. The work throws Refusal, and returns nothing
    /// if it is cancelled.
    using TakeOver = std::function<std::function<void()>(const OnProgress&)>;
    TakeOver takeOver(MatchRequest request, const Replay& replay, Tick at, int seat);

    /// Reads what is held on the devices, and runs the ticks that fall due.
    void advance(LiveMatch::Duration elapsed);
    void pause();
    /// Ends the match at once, so that its lives and scores count. It stays on show.
    void finish();
    /// The same, and its replay and any cup end too.
    void close();
    /// Keeps the match as a replay, from its start, whoever plays.
    void record();
    /// Calls a function on this thread, once all that has been recorded is on disk.
    void whenSaved(std::function<void()> then);

    /// Null until the first start().
    LiveMatch* match() { return m_match.get(); }
    const LiveMatch* match() const { return m_match.get(); }
    const MatchRequest& request() const { return m_request; }
    /// Null unless the match belongs to one.
    const Cup* cup() const { return m_cup ? &*m_cup : nullptr; }
    const ScoreTable& table() const { return m_table; }
    bool isTakenOver() const { return m_isTakenOver; }
    /// A person has beaten the record in this match.
    bool isRecord() const { return m_isRecord; }
    /// The people's best points when the match began, at any game speed.
    std::optional<int> formerBest() const { return m_formerBest; }
    /// The level is a step of a campaign, and has been cleared.
    bool isCleared() const;
    bool hasNext() const { return isCleared() && m_request.step->hasNext; }
    /// The match is lost, and its rules want the next to start without a pause.
    bool restartsAtOnce() const;
    bool canRecord() const { return m_recording && !m_recording->isFinished(); }
    /// The match's file in the replay folder. Empty unless it is being kept.
    QString replay() const {
        return m_recording && m_recording->isKept() ? m_recording->fileName() : QString();
    }

Q_SIGNALS:
    /// There is another match().
    void started();
    /// A score of this match has been saved.
    void scored(int seat, coil::ScoreId id);
    void replaySaved();
    /// A sentence for the user.
    void trouble(const QString& message);

private:
    void launch(MatchRequest request, Setup setup);
    int speedFor(const MatchRequest& request) const;
    Roster rosterFor(const MatchRequest& request) const;
    /// Gives the seats of those who have dropped in their names and colours.
    void showLobby();
    void playOn(MatchRequest request, std::unique_ptr<Match> match, int seat, const Roster& roster,
                std::shared_ptr<Recording> recording);
    void begin(MatchRequest request, std::shared_ptr<Recording> recording);
    void afterTick(const Match& match);
    void keepScore(const change::Effect& effect);
    void closeRecording();

    Scores& m_scores;
    DeviceRouter& m_devices;
    ReplayFolder m_replays;
    Roster m_roster;
    Lobby m_lobby;
    std::vector<Entrant> m_entrants; ///< Those that the match was started for, if it is the lobby's.
    std::optional<Cup> m_cup;
    int m_usualSpeed = kFullSpeed;
    Worker m_worker;

    MatchRequest m_request;
    std::unique_ptr<LiveMatch> m_match;
    std::shared_ptr<Recording> m_recording; ///< Null for a match that is never recorded.
    bool m_isRecordingClosed = false;
    ScoreTable m_table;
    std::optional<int> m_record;
    std::optional<int> m_formerBest;
    int m_speed = kFullSpeed;
    std::unique_ptr<QObject> m_replies; ///< Replies about an earlier match die with it.
    std::optional<QDate> m_streakDay;   ///< If this is the daily level of the day on which it started.
    bool m_isRecord = false;
    bool m_hasGivenCupPoints = false;
    bool m_isTakenOver = false;
};

} // namespace coil
