#include "core/edit/bot_trial.h"

#include "core/bots/roster.h"
#include "core/modes/configure.h"
#include "core/modes/modes.h"
#include "core/rules/seats/seats.h"

namespace coil {
namespace {

Setup setupFor(Level level, std::uint64_t seed) {
    completeLevel(level, seed);
    const auto starts = static_cast<int>(level.starts.size());
    const int seats = starts > 0 ? starts : valueOf(rules::kSeatCount, settingsOf(level));
    return {.level = std::move(level), .seed = seed, .seats = std::vector(seats, Control::Bot)};
}

/// Notes where lives are lost: by a body that dies, or by one that has several and is only set back.
class DeathCounter {
public:
    explicit DeathCounter(const Match& match) : m_match(match) { look(); }

    /// After each tick.
    void note() {
        const World& world = m_match.world();
        std::array<bool, kMaxSeats> hasDied{};
        for (const Change& change : m_match.changes()) {
            const auto* effect = std::get_if<change::Effect>(&change);
            if (effect && effect->cue == Cue::Died && effect->seat != kNoSeat) {
                hasDied[effect->seat] = true;
                m_cells.push_back(world.surface().cellAt(effect->place));
            }
        }
        for (int seat = 0; seat < world.seatCount(); ++seat)
            if (!hasDied[seat] && livesOf(seat) < m_lives[seat])
                m_cells.push_back(world.surface().cellAt(m_places[seat]));
        look();
    }

    std::span<const Cell> cells() const { return m_cells; }

private:
    int livesOf(int seat) const { return m_match.scene()[m_match.world().seat(seat).player][Field::Lives]; }

    void look() {
        for (int seat = 0; seat < m_match.world().seatCount(); ++seat) {
            m_lives[seat] = livesOf(seat);
            if (const Snake* snake = m_match.world().snakeOf(seat))
                m_places[seat] = m_match.scene()[snake->body].place;
        }
    }

    const Match& m_match;
    std::array<int, kMaxSeats> m_lives{};
    std::array<Place, kMaxSeats> m_places{};
    std::vector<Cell> m_cells;
};

/// Of a match that was cut short, the seat that alone leads the others.
int winnerOf(const Scene& scene) {
    if (const Verdict verdict = verdictOf(scene); verdict.outcome != Outcome::Running)
        return verdict.winner;
    const std::vector<Standing> standings = ranked(standingsOf(scene));
    return standings.size() > 1 && standings[1].rank > 1 ? standings.front().seat : kNoSeat;
}

/// Adds one match to the sums, unless it is stopped.
void play(const Setup& setup, const TrialPlan& plan, const std::stop_token& stop, TrialResult& sums) {
    Match match = startMatch(setup);
    const World& world = match.world();
    const auto bots = Roster(plan.bot->name).seatBots(match);

    DeathCounter deaths(match);
    while (!match.isOver() && world.tick() < plan.longest) {
        if (stop.stop_requested())
            return;
        match.step();
        deaths.note();
    }
    ++sums.matches;
    sums.unfinished += !match.isOver();
    sums.wins.resize(std::max<std::size_t>(sums.wins.size(), world.seatCount()));
    if (const int winner = winnerOf(match.scene()); winner != kNoSeat)
        ++sums.wins[winner];
    for (const Cell cell : deaths.cells())
        ++sums.deaths[cell];
}

} // namespace

TrialResult tryWithBots(const Level& level, const TrialPlan& plan, const std::stop_token& stop,
                        const std::function<void(const TrialResult&)>& onMatch) {
    TrialResult sums;
    while (sums.matches < plan.matches && !stop.stop_requested()) {
        play(setupFor(level, plan.seed + sums.matches), plan, stop, sums);
        if (onMatch)
            onMatch(sums);
    }
    return sums;
}

} // namespace coil
