#include "core/replay/rerun.h"

#include "core/base/prefix_refusals.h"
#include "core/match/on_grid.h"
#include "core/modes/modes.h"
#include "core/scene/hash.h"

#include <algorithm>

namespace coil {

Rerun::Rerun(const Replay& replay) : m_replay(replay), m_cursor(replay.contents()) {
    const Setup setup = replay.setup();
    m_match = prefixRefusals("today's rules cannot start this match",
                             [&setup] { return std::make_unique<Match>(setup, makeRules(setup)); });
    if (!hasRecordedScene())
        refuseDifference();
    seat(this);
    m_cursor.readAhead();
}

bool Rerun::runTo(Tick until, const OnProgress& progress, const MatchWatcher& watcher) {
    while (tick() < until) {
        if (!goesOn(progress, 0, tick(), until))
            return false;
        step();
        if (watcher)
            watcher(*m_match);
    }
    return true;
}

void Rerun::setBotsThinking(bool think) {
    m_areBotsThinking = think;
    m_bots = {};
}

std::unique_ptr<Match> Rerun::release() {
    seat(nullptr);
    setBotsThinking(false);
    return std::move(m_match);
}

Input Rerun::steer(const World& world, const Snake& snake) {
    std::unique_ptr<Pilot>& bot = m_bots[snake.seat];
    if (m_areBotsThinking && world.controlOf(snake.seat) != Control::Person) {
        if (!bot)
            bot = m_replay.summary().info.roster.makeBot(world, snake.seat);
        world.nodesPerCell() > 1 && bot->thinksInCells() ? steerOnGrid(*bot, world, snake)
                                                         : bot->steer(world, snake);
    } else {
        bot.reset();
    }
    return m_inputs.takeAnswer(snake.seat);
}

bool Rerun::explain(const World& world, const Snake& snake, SearchTrace& trace) const {
    return m_bots[snake.seat] && m_bots[snake.seat]->explain(world, snake, trace);
}

void Rerun::step() {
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

/// Annotations aside, as for the scene.
bool Rerun::hasRecordedChanges() const {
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

bool Rerun::hasRecordedScene() const {
    return hashOf(m_match->scene()) == hashOf(m_cursor.scene());
}

void Rerun::seat(Pilot* pilot) {
    for (int number = 0; number < kMaxSeats; ++number)
        m_match->setPilot(number, pilot);
}

std::string Rerun::textOfTick() const {
    return replay::textOfTick(m_cursor.tick(), m_replay.summary());
}

void Rerun::refuseDifference() const {
    throw Refusal("the rules have changed since this was recorded: the match first differs at " +
                  textOfTick());
}

std::unique_ptr<Match> rerun(const Replay& replay, Tick until, const OnProgress& progress,
                             const MatchWatcher& watcher) {
    Rerun run(replay);
    if (watcher)
        watcher(run.match());
    return run.runTo(until, progress, watcher) ? run.release() : nullptr;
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
