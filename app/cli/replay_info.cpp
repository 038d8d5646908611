#include "app/base/json_line.h"
#include "app/cli/commands.h"
#include "app/game/match_words.h"
#include "app/storage/replay_file.h"
#include "core/base/wording.h"
#include "core/level/surface_text.h"
#include "core/replay/playback.h"
#include "core/scene/hash.h"
#include "core/scene/standings.h"

#include <QDateTime>

#include <iomanip>

namespace coil::cli {
namespace {

/// In the order of Outcome.
constexpr std::array kOutcomeNames{"unfinished", "won", "lost", "drawn", "abandoned"};

const char* outcomeOf(const Summary& summary) {
    return kOutcomeNames[static_cast<int>(summary.outcome)];
}

const std::string& nameOrKind(const Roster::Seat& seat, bool isBot) {
    return isBot ? seat.bot : seat.name;
}

QString dateOf(const Summary& summary) {
    return QDateTime::fromSecsSinceEpoch(summary.info.recordedAt).toUTC().toString(Qt::ISODate);
}

void printSummaryJson(const Summary& summary, const Scene& last) {
    const Reason reason = summary.outcome == Outcome::Running ? Reason::None : verdictOf(last).reason;
    QJsonArray players;
    for (int seat = 0; const Summary::Player& player : summary.players) {
        const bool isBot = player.control == Control::Bot;
        const int team = summary.info.roster[seat].team;
        players << QJsonObject{{"name", QString::fromUtf8(nameOrKind(summary.info.roster[seat], isBot))},
                               {"bot", isBot},
                               {"team", team == kNoTeam ? QJsonValue() : QString(teamLetter(team))},
                               {"score", player.score},
                               {"deaths", player.deaths},
                               {"wins", player.wins}};
        ++seat;
    }
    printJsonLine({{"level", QString::fromUtf8(summary.levelName)},
                   {"mode", QString::fromUtf8(summary.mode)},
                   {"surface", QString::fromUtf8(textOf(summary.surface))},
                   {"seed", QString::number(summary.seed)},
                   {"recorded", dateOf(summary)},
                   {"clip", summary.isClip},
                   {"first_tick", summary.firstTick},
                   {"ticks", summary.ticks()},
                   {"outcome", outcomeOf(summary)},
                   {"reason", kReasonNames[static_cast<int>(reason)]},
                   {"winner", summary.winner == kNoSeat ? QJsonValue() : summary.winner},
                   {"players", players},
                   {"hash", QString::fromUtf8(hashOf(last))},
                   {"complete", summary.complete}});
}

void printSummary(const Summary& summary, const Scene& last) {
    std::cout << inQuotes(summary.levelName) << " in mode " << inQuotes(summary.mode) << " on "
              << textOf(summary.surface) << ", seed " << summary.seed << "\nrecorded "
              << dateOf(summary).toStdString() << (summary.complete ? ", complete" : ", incomplete")
              << (summary.isClip ? ", an exported range\n" : "\n") << outcomeOf(summary);
    const auto teamOf = [&summary](int seat) { return summary.info.roster[seat].team; };
    if (summary.winner != kNoSeat && teamOf(summary.winner) != kNoTeam)
        std::cout << " by " << teamName(teamOf(summary.winner)).toStdString();
    else if (summary.winner != kNoSeat && summary.players.size() > 1)
        std::cout << " by seat " << summary.winner + 1;
    std::cout << " after " << std::fixed << std::setprecision(1)
              << static_cast<double>(summary.ticks()) / kTicksPerSecond << " s (" << summary.ticks()
              << " ticks), hash " << hashOf(last) << '\n';
    for (int seat = 0; const Summary::Player& player : summary.players) {
        const bool isBot = player.control == Control::Bot;
        std::cout << "  seat " << seat + 1 << (isBot ? ": bot " : ": ")
                  << inQuotes(nameOrKind(summary.info.roster[seat], isBot)) << ", score " << player.score
                  << ", deaths " << player.deaths << ", wins " << player.wins
                  << (teamOf(seat) == kNoTeam ? "" : ", " + teamName(teamOf(seat)).toStdString()) << '\n';
        ++seat;
    }
}

} // namespace

ExitStatus run(const ReplayInfoRequest& request) {
    Playback playback(openReplay(QString::fromStdString(request.file)));
    playback.seek(playback.lastTick());
    Summary summary = playback.replay().summary();
    summary.lastTick = playback.tick();
    summary.complete = playback.damage().empty();
    if (!summary.complete)
        std::cerr << request.file << ": " << playback.damage() << '\n';
    (request.json ? printSummaryJson : printSummary)(summary, playback.scene().scene());
    return Done;
}

} // namespace coil::cli
