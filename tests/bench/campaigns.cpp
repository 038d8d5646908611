#include "app/storage/campaign.h"
#include "app/storage/level_library.h"
#include "tests/bench/report.h"
#include "tests/support/bot_medal.h"

#include <numeric>

using namespace coil;
using bench::Report;

namespace {

constexpr int kGamesPerLevel = 40;
/// The levels that count as a campaign's opening, and as its close. The rest are its middle.
constexpr int kLevelsAtEachEnd = 3;
/// In percentage points: from each of those three parts to the next, and from the first to the last.
constexpr double kLeastStep = 1;
constexpr double kLeastFall = 20;

double clearRate(const char* bot, const Level& level) {
    int clears = 0;
    for (int seed = 1; seed <= kGamesPerLevel; ++seed)
        clears += testing::medalEarnedBy(bot, level, seed) != Medal::None;
    return 100.0 * clears / kGamesPerLevel;
}

double meanOf(std::span<const double> rates) {
    return std::reduce(rates.begin(), rates.end()) / static_cast<double>(rates.size());
}

void measure(Report& report, const Campaign& campaign, const char* bot) {
    const std::string title = campaign.name + ", " + bot + ": ";
    std::vector<double> all;
    for (const Campaign::Step& step : campaign.steps)
        Report::note(title + step.level, all.emplace_back(clearRate(bot, openLevel(step.level))), "%");
    const std::span<const double> rates(all);
    const double opening = meanOf(rates.first(kLevelsAtEachEnd));
    const double middle =
        meanOf(rates.subspan(kLevelsAtEachEnd).first(all.size() - 2 * std::size_t{kLevelsAtEachEnd}));
    const double close = meanOf(rates.last(kLevelsAtEachEnd));
    report.atLeast(title + "fall from opening to middle", opening - middle, kLeastStep, "points");
    report.atLeast(title + "fall from middle to close", middle - close, kLeastStep, "points");
    report.atLeast(title + "fall from opening to close", opening - close, kLeastFall, "points");
}

} // namespace

/// How often `easy` and `normal` clear each level of the campaigns. Haunt and Blaze have only one bot each.
int main() {
    Report report;
    for (const QString& path : builtInCampaigns()) {
        const Campaign campaign = openCampaign(path);
        if (bodyOf(openLevel(campaign.steps.front().level)).makeBot)
            continue;
        for (const char* bot : {"easy", "normal"})
            measure(report, campaign, bot);
    }
    return report.exitStatus();
}
