#include "core/replay/rerun.h"

#include "core/base/prefix_refusals.h"
#include "core/modes/modes.h"
#include "core/replay/coding/input_coding.h"
#include "core/replay/file/cursor.h"
#include "core/scene/hash.h"

#include <algorithm>

namespace coil {
namespace {

/// Steers every seat as it was steered, and holds the match against the recording.
class Rerun : private Pilot {
public:
    explicit Rerun(const Replay& replay) : m_replay(replay), m_cursor(replay.contents()) {
        const Setup setup = replay.setup();
        m_match = prefixRefusals("today's rules cannot start this match",
                                 [&setup] { return std::make_unique<Match>(setup, makeRules(setup)); });
        if (!hasRecordedScene())
            refuseDifference();
        seat(this);
    }

    const Match& match() const { return *m_match; }

    void step() {
        if (!m_cursor.step())
            throw Refusal(m_cursor.damage().empty() ? "the replay ends at " + textOfTick()
                                                    : "the replay is damaged: " + m_cursor.damage());
        const replay::ChapterReader& reader = m_cursor.reader();
        m_inputs.beginTick(reader.tickInBlock(), reader.columns(), reader.predictor().seatSteps());
        while (const std::optional<SeatedInput> submitted = m_inputs.takeSubmitted())
            m_match->submit(submitted->seat, submitted->input);
        m_match->step();
        // Rules that reach the same scene by other Changes have not changed.
        if (!hasRecordedChanges() && !hasRecordedScene())
            refuseDifference();
    }

    std::unique_ptr<Match> release() {
        seat(nullptr);
        return std::move(m_match);
    }

private:
    Input steer(const World& /*world*/, const Snake& snake) override {
        return m_inputs.takeAnswer(snake.seat);
    }
    bool thinksInCells() const override { return false; }

    /// Annotations aside, as for the scene.
    bool hasRecordedChanges() const {
        const auto withoutAnnotations = [](std::span<const Change> all) {
            std::vector changes(all.begin(), all.end());
            std::erase_if(changes, [](const Change& change) {
                const auto* set = std::get_if<change::Set>(&change);
                return set && isAnnotation(set->field);
            });
            return changes;
        };
        return std::ranges::equal(m_match->changes(), m_cursor.changes()) ||
               withoutAnnotations(m_match->changes()) == withoutAnnotations(m_cursor.changes());
    }
    bool hasRecordedScene() const { return hashOf(m_match->scene()) == hashOf(m_cursor.scene()); }

    void seat(Pilot* pilot) {
        for (int seat = 0; seat < kMaxSeats; ++seat)
            m_match->setPilot(seat, pilot);
    }

    std::string textOfTick() const { return replay::textOfTick(m_cursor.tick(), m_replay.summary()); }

    [[noreturn]] void refuseDifference() const {
        throw Refusal("the rules have changed since this was recorded: the match first differs at " +
                      textOfTick());
    }

    const Replay& m_replay;
    replay::Cursor m_cursor;
    replay::InputDecoder m_inputs;
    std::unique_ptr<Match> m_match;
};

} // namespace

std::unique_ptr<Match> rerun(const Replay& replay, Tick until, const OnProgress& progress,
                             const MatchWatcher& watcher) {
    for (Rerun run(replay);; run.step()) {
        const Tick now = run.match().scene().tick();
        if (!goesOn(progress, 0, now, until))
            return nullptr;
        if (watcher)
            watcher(run.match());
        if (now >= until)
            return run.release();
    }
}

std::unique_ptr<Match> takeOver(const Replay& replay, Tick at, int seat, const OnProgress& progress,
                                const MatchWatcher& watcher) {
    std::unique_ptr<Match> match = rerun(replay, at, progress, watcher);
    if (!match)
        return nullptr;
    if (match->isOver())
        throw Refusal("the match is over by then; go back to before its end");
    if (seat < 0 || seat >= match->world().seatCount())
        throw Refusal("nobody sits in seat " + std::to_string(seat + 1) + " at that time");
    match->submit(seat, {Input::Action::TakeOver});
    return match;
}

} // namespace coil
