#include "app/base/json_line.h"
#include "app/cli/commands.h"
#include "app/storage/level_library.h"
#include "core/edit/medal_advice.h"
#include "core/modes/modes.h"

#include <QThread>

#include <iostream>

namespace coil::cli {

ExitStatus run(const LevelTestRequest& request) {
    const Level level = openLevel(request.level);
    TrialPlan plan = request.plan;
    plan.isAsInPlay = true;
    plan.threads = QThread::idealThreadCount();
    const TrialResult result = tryWithBots(level, plan);
    const Estimate rate = result.winRate(0);
    const std::optional<MedalAdvice> advice = adviseMedals(level, result.matches);
    const char* unit = termsOf(level).ranking == Ranking::Time ? "seconds" : "points";

    if (request.json) {
        QJsonValue medals;
        if (advice)
            medals = QJsonObject{{"silver", advice->silver},
                                 {"gold", advice->gold},
                                 {"unit", unit},
                                 {"seed", static_cast<qint64>(advice->goldSeed)}};
        printJsonLine({{"games", plan.matches},
                       {"cut-short", result.cutShort()},
                       {"win-rate", rate.share},
                       {"least", rate.least},
                       {"most", rate.most},
                       {"medals", medals}});
        return Done;
    }
    std::cout << "the first seat won " << qRound(100 * rate.share) << "% of " << plan.matches
              << " games (95% confidence: " << qRound(100 * rate.least) << "% to " << qRound(100 * rate.most)
              << "%); " << result.cutShort() << " were cut short\n";
    if (advice)
        std::cout << "suggested medals, in " << unit << ": silver = " << advice->silver
                  << ", gold = " << advice->gold << "; seed " << advice->goldSeed << " reaches gold\n";
    else
        std::cout << "no medals can be suggested, since the bot did too badly\n";
    return Done;
}

} // namespace coil::cli
