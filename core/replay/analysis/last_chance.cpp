#include "core/replay/analysis/last_chance.h"

#include "core/base/refusal.h"
#include "core/modes/modes.h"
#include "core/replay/analysis/escape_search.h"
#include "core/replay/file/cursor.h"
#include "core/replay/rerun.h"

namespace coil {
namespace {

using replay::EscapeSearch;

/// One of the victim's last moves.
struct Fork {
    Tick tick;
    Heading heading;                        ///< Before it.
    std::vector<std::vector<Heading>> ways; ///< One for each other choice that looks open.
};

struct Submission {
    Tick tick;
    SeatedInput seated;
};

/// Answers as a seat did, and then goes straight.
class RepeatingPilot : public Pilot {
public:
    explicit RepeatingPilot(std::span<const Input> answers) : m_answers(answers) {}

    Input steer(const World& /*world*/, const Snake& /*snake*/) override {
        return m_next < m_answers.size() ? m_answers[m_next++] : Input{};
    }

private:
    std::span<const Input> m_answers;
    std::size_t m_next = 0;
};

/// Takes a way's first move, and afterwards keeps to that way for as long as it stays open.
class EscapingPilot : public Pilot {
public:
    EscapingPilot(EscapeSearch& search, std::vector<Heading> way) : m_search(search), m_way(std::move(way)) {}

    Input steer(const World& world, const Snake& snake) override {
        if (!moves.empty())
            plan(world, snake);
        moves.push_back(m_way.empty() ? Input{} : Input::towards(m_way.front()));
        places.push_back(world.scene()[snake.body].place);
        if (!m_way.empty())
            m_way.erase(m_way.begin());
        return moves.back();
    }

    std::vector<Input> moves;
    std::vector<Place> places;

private:
    void plan(const World& world, const Snake& snake) {
        const Heading planned = m_way.empty() ? snake.head.heading : m_way.front();
        for (int turn = 0; turn < 4; ++turn) {
            if (std::vector<Heading> way = m_search.find(world, snake, turned(planned, turn), m_way);
                !way.empty()) {
                m_way = std::move(way);
                return;
            }
        }
    }

    EscapeSearch& m_search;
    std::vector<Heading> m_way;
};

EscapeSearch::Claims claimsAgainst(const Replay& replay, int seat, Tick from, Tick to) {
    EscapeSearch::Claims claims;
    replay::Cursor cursor(replay.contents());
    for (cursor.seek(from); cursor.tick() < to && cursor.step();) {
        const Scene& scene = cursor.scene();
        for (const Change& change : cursor.changes()) {
            const auto* extend = std::get_if<change::Extend>(&change);
            if (!extend || scene[extend->id].seat() == seat)
                continue;
            const Entity& body = scene[extend->id];
            const Instant stay = Instant{body[Field::Period]} * (body.trail.size() + 1) / kInstantsPerTick;
            claims.insert({scene.surface().cellAt(extend->node.place),
                           {scene.tick(), static_cast<Tick>(std::min<Instant>(scene.tick() + stay, to))}});
        }
    }
    return claims;
}

class LastChanceSearch {
public:
    LastChanceSearch(const Replay& replay, int seat, Tick death, const OnProgress& progress)
        : m_replay(replay),
          m_seat(seat),
          m_death(death),
          m_progress(progress),
          m_search(replay.summary().surface, until(), claimsAgainst(replay, seat, from(), until())) {}

    std::optional<LastChance> run() {
        if (!rerun(m_replay, std::min(until(), m_replay.summary().lastTick), m_progress,
                   [this](const Match& match) { watch(match); }))
            return std::nullopt;
        int trials = 0;
        for (auto fork = m_forks.rbegin(); fork != m_forks.rend(); ++fork) {
            for (const std::vector<Heading>& way : fork->ways) {
                ++trials;
                if (trials > LastChance::kMostTrials)
                    return std::nullopt;
                if (EscapingPilot pilot(m_search, way); survives(fork->tick, pilot))
                    return LastChance{fork->tick, static_cast<int>(fork - m_forks.rbegin()),
                                      turnsBetween(fork->heading, way.front()), pilot.moves, pilot.places};
            }
        }
        return std::nullopt;
    }

private:
    Tick from() const { return m_death - LastChance::kReach; }
    Tick until() const { return m_death + LastChance::kSurvival; }

    void watch(const Match& match) {
        const World& world = match.world();
        if (world.body().figure != Figure::Snake)
            throw Refusal("a way out is looked for only where snakes move cell by cell");
        for (const auto& [seat, input] : match.answers())
            m_answers[seat].push_back(input);
        for (const SeatedInput& seated : match.taken())
            m_submissions.push_back({world.tick(), seated});
        if (world.tick() < from())
            return;
        dropChoiceTaken(match);

        const Snake* snake = world.hasSeat(m_seat) ? world.snakeOf(m_seat) : nullptr;
        if (world.tick() >= m_death)
            return;
        if (!snake || world.isFrozen()) { // Those were the moves of an earlier life.
            m_forks.clear();
        } else if (snake->due <= (world.tick() + 1) * kInstantsPerTick) {
            Fork& fork = m_forks.emplace_back(Fork{world.tick() + 1, snake->head.heading});
            for (const Heading heading : kHeadings)
                if (std::vector<Heading> way = m_search.find(world, *snake, heading); !way.empty())
                    fork.ways.push_back(std::move(way));
        }
    }

    void dropChoiceTaken(const Match& match) {
        const auto answer = std::ranges::find(match.answers(), m_seat, &SeatedInput::seat);
        if (m_forks.empty() || m_forks.back().tick != match.scene().tick() || answer == match.answers().end())
            return;
        Fork& fork = m_forks.back();
        const Heading asked = answer->input.appliedTo(fork.heading);
        std::erase_if(fork.ways, [asked](const std::vector<Heading>& way) { return way.front() == asked; });
    }

    /// run() has seen the Inputs give the recorded match, so this need not read the replay again.
    bool survives(Tick tick, EscapingPilot& pilot) const {
        const Setup setup = m_replay.setup();
        Match match(setup, makeRules(setup));
        std::deque<RepeatingPilot> repeating;
        for (int seat = 0; seat < kMaxSeats; ++seat)
            match.setPilot(seat, &repeating.emplace_back(m_answers[seat]));
        const World& world = match.world();
        for (auto next = m_submissions.begin(); world.tick() < tick - 1; match.step()) {
            if (!goesOn(m_progress, 0, world.tick(), tick))
                return false;
            for (; next != m_submissions.end() && next->tick == world.tick() + 1; ++next)
                match.submit(next->seated.seat, next->seated.input);
        }
        match.setPilot(m_seat, &pilot);
        const auto deaths = [&] { return world.scene()[world.seat(m_seat).player][Field::Deaths]; };
        const int deathsBefore = deaths();
        while (world.tick() < until() && !world.isFrozen() && deaths() == deathsBefore)
            match.step();
        return deaths() == deathsBefore;
    }

    const Replay& m_replay;
    int m_seat;
    Tick m_death;
    const OnProgress& m_progress;
    EscapeSearch m_search;
    std::vector<Fork> m_forks;
    std::array<std::vector<Input>, kMaxSeats> m_answers; ///< By seat.
    std::vector<Submission> m_submissions;
};

} // namespace

std::optional<LastChance> lastChanceOf(const Replay& replay, int seat, Tick death,
                                       const OnProgress& progress) {
    return LastChanceSearch(replay, seat, death, progress).run();
}

} // namespace coil
