#include "app/base/json_line.h"
#include "app/cli/commands.h"
#include "app/cli/qt_application.h"
#include "app/game/match_request.h"
#include "app/game/score_key.h"
#include "app/storage/folders.h"
#include "app/storage/scores/score_store.h"

#include <iomanip>

namespace coil::cli {

ExitStatus run(const ScoresRequest& request) {
    const Level level = MatchRequest::of(request.level, request.match).level;
    const std::string key = scoreKey(level, request.match, makeSetup(level, request.match, 1).seats);
    const QtApplication application;
    const ScoreStore store(folders::scoresFile(),
                           [](const QString& message) { std::cerr << message.toStdString() << '\n'; });
    const QList<Score> scores = store.best(QString::fromStdString(key), kScoresShown);
    for (int rank = 0; const Score& score : scores) {
        if (request.json)
            printJsonLine({{"name", score.name},
                           {"points", score.points},
                           {"text", scoreText(score.points)},
                           {"date", score.date.toUTC().toString(Qt::ISODate)}});
        else
            std::cout << ++rank << std::setw(10) << scoreText(score.points).toStdString() << "  "
                      << score.date.date().toString(Qt::ISODate).toStdString() << "  "
                      << score.name.simplified().toStdString() << '\n';
    }
    if (scores.empty() && !request.json)
        std::cerr << "nobody has a score on this level with these options\n";
    return Done;
}

} // namespace coil::cli
