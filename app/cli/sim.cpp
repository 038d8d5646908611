#include "app/cli/bot_match.h"
#include "app/cli/commands.h"
#include "app/game/match_request.h"
#include "app/game/recording.h"
#include "core/base/in_order.h"
#include "core/base/refusal.h"

#include <QThread>

#include <iomanip>
#include <iostream>

namespace coil::cli {
namespace {

/// Seats that meet a goal together have no single winner.
bool isWon(const BotMatchResult& game) {
    return game.verdict.outcome == Outcome::Won || game.verdict.reachedGoal();
}

const char* outcomeOf(const BotMatchResult& game) {
    return isWon(game) ? "won" : game.verdict.outcome == Outcome::Lost ? "lost" : "timeout";
}

const char* reasonOf(const BotMatchResult& game) {
    return game.stalled ? "stalled" : kReasonNames[static_cast<int>(game.verdict.reason)];
}

const char* medalOf(const BotMatchResult& game, const Standing& player) {
    return kMedalNames[static_cast<int>(game.medals[player.seat])];
}

/// Written directly, because Qt's JSON cannot hold every seed. It has no text that needs escaping.
void printJson(const BotMatchResult& game) {
    std::cout << std::boolalpha << R"({"seed":)" << game.seed << R"(,"ticks":)" << game.ticks
              << R"(,"outcome":")" << outcomeOf(game) << R"(","reason":")" << reasonOf(game)
              << R"(","winner":)"
              << (game.verdict.winner == kNoSeat ? "null" : std::to_string(game.verdict.winner))
              << R"(,"stalled":)" << game.stalled << R"(,"hash":")" << game.hash << R"(","players":[)";
    for (const char* separator = ""; const Standing& player : game.players) {
        std::cout << separator << R"({"score":)" << player.score << R"(,"length":)" << player.length
                  << R"(,"moves":)" << game.moves[player.seat] << R"(,"deaths":)" << player.deaths
                  << R"(,"wins":)" << player.wins << R"(,"medal":")" << medalOf(game, player) << "\"}";
        separator = ",";
    }
    std::cout << "]}\n";
}

void printPlain(const BotMatchResult& game) {
    std::cout << "seed " << game.seed << ": " << outcomeOf(game);
    if (game.verdict.winner != kNoSeat && game.players.size() > 1)
        std::cout << " by seat " << game.verdict.winner + 1;
    std::cout << (game.stalled ? " (stalled)" : "") << " after " << std::fixed << std::setprecision(1)
              << static_cast<double>(game.ticks) / kTicksPerSecond << " s (" << game.ticks << " ticks), hash "
              << game.hash << '\n';
    for (int seat = 1; const Standing& player : game.players)
        std::cout << "  seat " << seat++ << ": score " << player.score << ", length " << player.length
                  << ", moves " << game.moves[player.seat] << ", deaths " << player.deaths << ", wins "
                  << player.wins << ", medal " << medalOf(game, player) << '\n';
}

class MatchStatistics {
public:
    void add(const BotMatchResult& game) {
        m_lost += game.verdict.outcome == Outcome::Lost;
        m_all.add(game);
        if (isWon(game))
            m_won.add(game);
        ++m_medals[static_cast<int>(std::ranges::max(game.medals))];
    }

    void print() const {
        std::cout << '\n'
                  << m_all.games << " games: " << m_won.games << " won, " << m_lost << " lost, "
                  << m_all.games - m_won.games - m_lost << " timed out\n";
        m_all.print("all games");
        if (m_won.games > 0 && m_won.games < m_all.games)
            m_won.print("won games");
        std::cout << "best medal of each game:";
        for (auto medal = std::ssize(m_medals) - 1; medal >= 0; --medal)
            std::cout << ' ' << m_medals[medal] << ' ' << kMedalNames[medal] << (medal > 0 ? ',' : '\n');
    }

private:
    struct Totals {
        int games = 0;
        double seats = 0;
        double moves = 0;
        double score = 0;

        void add(const BotMatchResult& game) {
            ++games;
            for (const Standing& player : game.players) {
                ++seats;
                moves += static_cast<double>(game.moves[player.seat]);
                score += player.score;
            }
        }
        void print(const char* which) const {
            std::cout << "for one seat in " << which << ": mean moves " << moves / seats << ", mean score "
                      << score / seats << '\n';
        }
    };

    Totals m_all;
    Totals m_won;
    int m_lost = 0;
    std::array<int, kMedalNames.size()> m_medals{}; ///< Games, by Medal.
};

BotMatchResult recordBotMatch(const Setup& setup, const SimRequest& request) {
    const Roster roster = withBots({}, request.match, 0);
    BotMatchResult result;
    recordAtOnce(
        QString::fromStdString(*request.record), roster, MatchOrigin::Ordinary,
        [&](const MatchWatcher& record) { result = playBotMatch(setup, roster, request.ticks, record); });
    return result;
}

} // namespace

ExitStatus run(const SimRequest& request) {
    if (request.record && request.games > 1)
        throw UsageError("a replay holds one match, so --record does not go with --games");
    const Setup first = makeSetup(MatchRequest::of(request.level, request.match).level, request.match, 0);
    MatchStatistics statistics;
    produceInOrder(
        request.games, QThread::idealThreadCount(),
        [&](int game) {
            Setup setup = first;
            setup.seed += game;
            return request.record ? recordBotMatch(setup, request)
                                  : playBotMatch(setup, withBots({}, request.match, 0), request.ticks);
        },
        [&](const BotMatchResult& game) {
            (request.json ? printJson : printPlain)(game);
            std::cout.flush();
            statistics.add(game);
        });
    if (request.games > 1 && !request.json)
        statistics.print();
    return Done;
}

} // namespace coil::cli
