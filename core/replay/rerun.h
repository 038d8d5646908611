#pragma once

#include "core/match/match.h"
#include "core/replay/coding/input_coding.h"
#include "core/replay/file/cursor.h"
#include "core/replay/progress.h"
#include "core/replay/replay.h"

// Runs today's rules on a replay's Inputs, and holds each tick against the recorded Changes.

namespace coil {

/// Sees a match as it opens, and again after each tick.
using MatchWatcher = std::function<void(const Match&)>;

/// Steers every seat as it was steered, and holds the match against the recording. It refuses as rerun()
/// does.
class Rerun : private Pilot {
public:
    /// The replay must outlive it.
    explicit Rerun(const Replay& replay);
    Rerun(const Rerun&) = delete;

    const Match& match() const { return *m_match; }
    Tick tick() const { return m_match->scene().tick(); }
    /// Only forwards. The watcher sees the match after each tick. False if it was cancelled.
    bool runTo(Tick until, const OnProgress& progress = neverCancel, const MatchWatcher& watcher = {});
    /// Lets new bots plan each move of the seats that no person steers, for Match::explain(). They decide
    /// nothing.
    void setBotsThinking(bool think);
    /// The match, without pilots.
    std::unique_ptr<Match> release();

private:
    Input steer(const World& world, const Snake& snake) override;
    bool thinksInCells() const override { return false; }
    bool explain(const World& world, const Snake& snake, SearchTrace& trace) const override;

    void step();
    bool hasRecordedChanges() const;
    bool hasRecordedScene() const;
    void seat(Pilot* pilot);
    std::string textOfTick() const;
    [[noreturn]] void refuseDifference() const;

    const Replay& m_replay;
    replay::Cursor m_cursor;
    replay::InputDecoder m_inputs;
    std::unique_ptr<Match> m_match;
    bool m_areBotsThinking = false;
    std::array<std::unique_ptr<Pilot>, kMaxSeats> m_bots; ///< Each is made at its first move.
};

/// The match as it stood at a tick, without pilots. Null if it was cancelled. Throws a Refusal that says why
/// it cannot be reached: the replay is a clip or is damaged, or the rules have changed, and at which tick.
std::unique_ptr<Match> rerun(const Replay& replay, Tick until, const OnProgress& progress = neverCancel,
                             const MatchWatcher& watcher = {});

/// The same, with the Input submitted by which a person takes the seat, and its snake as it is. From then on
/// the match sets no record. Also refuses a tick at which the match is over or the seat does not exist.
std::unique_ptr<Match> takeOver(const Replay& replay, Tick at, int seat,
                                const OnProgress& progress = neverCancel, const MatchWatcher& watcher = {});

} // namespace coil
