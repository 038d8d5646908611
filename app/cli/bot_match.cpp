#include "app/cli/bot_match.h"

#include "app/cli/commands.h"
#include "core/modes/modes.h"
#include "core/scene/hash.h"

#include <algorithm>

namespace coil::cli {
namespace {

/// Notices a match that gets nowhere. It counts moves and rounds, so its verdict is the same on every
/// machine.
class StallDetector {
public:
    explicit StallDetector(const World& world)
        : m_world(world), m_patience(std::max(kMovesPerCell * world.surface().cellCount(), kLeastMoves)) {}

    bool hasStalled() {
        if (const int round = m_world.scene().stage()[Field::Round]; round != m_round) {
            m_round = round;
            m_longest = {};
        }
        if (noteGrowth())
            for (int seat = 0; seat < m_world.seatCount(); ++seat)
                m_movesAtGrowth[seat] = m_world.seat(seat).moves;
        return isEverySnakeOverdue() || drawnRounds() >= kMostDrawnRounds;
    }

private:
    /// A bot that tours the whole board needs up to one move a cell to reach its next food.
    static constexpr int kMovesPerCell = 8;
    static constexpr int kLeastMoves = 10'000;
    static constexpr int kMostDrawnRounds = 1000;

    /// True when a snake is longer than its seat's has yet been in this round.
    bool noteGrowth() {
        bool grown = false;
        for (int seat = 0; seat < m_world.seatCount(); ++seat) {
            if (const Snake* snake = m_world.snakeOf(seat);
                snake && m_world.lengthOf(*snake) > m_longest[seat]) {
                m_longest[seat] = m_world.lengthOf(*snake);
                grown = true;
            }
        }
        return grown;
    }

    bool isEverySnakeOverdue() const {
        bool anyAlive = false;
        for (int seat = 0; seat < m_world.seatCount(); ++seat) {
            if (!m_world.snakeOf(seat))
                continue;
            if (m_world.seat(seat).moves - m_movesAtGrowth[seat] < m_patience)
                return false;
            anyAlive = true;
        }
        return anyAlive;
    }

    int drawnRounds() const {
        int rounds = m_round - 1;
        for (int seat = 0; seat < m_world.seatCount(); ++seat)
            rounds -= m_world.scene()[m_world.seat(seat).player][Field::Wins];
        return rounds;
    }

    const World& m_world;
    int m_patience; ///< Moves without growth.
    int m_round = 0;
    std::array<int, kMaxSeats> m_longest{};
    std::array<std::int64_t, kMaxSeats> m_movesAtGrowth{};
};

BotMatchResult resultOf(const World& world) {
    BotMatchResult result{.seed = world.setup().seed,
                          .ticks = world.tick(),
                          .verdict = verdictOf(world.scene()),
                          .hash = hashOf(world.scene()),
                          .players = standingsOf(world.scene())};
    if (result.verdict.outcome == Outcome::Running) // A round's winner has not won the match.
        result.verdict = {.reason = Reason::Time};
    const Terms terms = termsOf(world.setup().level);
    for (const Standing& player : result.players) {
        result.moves[player.seat] = world.seat(player.seat).moves;
        result.medals[player.seat] = medalOf(terms, world.scene(), player);
    }
    return result;
}

} // namespace

BotMatchResult playBotMatch(const Setup& setup, const Roster& roster, std::optional<Tick> ticks,
                            const MatchWatcher& watcher) {
    Match match = startMatch(setup);
    const World& world = match.world();
    const bool isTimed = ticks || match.scene().stage()[Field::Until] > 0;
    if (!isTimed && match.scene().stage().as<Challenge>(Field::Challenge) == Challenge::Endless)
        throw UsageError("this match is endless; say how long to play with --seconds");

    const auto bots = roster.seatBots(match);
    if (watcher)
        watcher(match);
    StallDetector watch(world);
    bool stalled = false;
    for (const Tick end = ticks.value_or(kLongestMatch); !match.isOver() && world.tick() < end && !stalled;) {
        match.step();
        if (watcher)
            watcher(match);
        stalled = !isTimed && world.tick() % kTicksPerSecond == 0 && !match.isOver() && watch.hasStalled();
    }
    BotMatchResult result = resultOf(world);
    result.stalled = stalled;
    return result;
}

} // namespace coil::cli
