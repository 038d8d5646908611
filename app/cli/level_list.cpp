#include "app/base/json_line.h"
#include "app/cli/commands.h"
#include "app/storage/campaign.h"
#include "app/storage/daily.h"
#include "app/storage/level_library.h"
#include "core/level/setting_text.h"
#include "core/level/surface_text.h"
#include "core/rules/goals/goal.h"

#include <iomanip>

namespace coil::cli {
namespace {

void printRow(std::string_view name, std::string_view mode, std::string_view surface,
              std::string_view title) {
    constexpr int column = 15;
    for (const std::string_view text : {name, mode, surface})
        std::cout << std::left << std::setw(column) << text << ' ';
    std::cout << title << '\n';
}

/// The name of each built-in level's campaign, or of its first.
std::map<std::string, std::string> campaignsByLevel() {
    std::map<std::string, std::string> names;
    for (const QString& path : builtInCampaigns())
        for (const Campaign campaign = openCampaign(path); const Campaign::Step& step : campaign.steps)
            names.emplace(step.level, campaign.name);
    return names;
}

} // namespace

ExitStatus run(const LevelListRequest& request) {
    if (!request.json)
        printRow("NAME", "MODE", "SURFACE", "TITLE");
    const std::map<std::string, std::string> campaigns = campaignsByLevel();
    std::vector<std::string> names = builtInLevelNames();
    names.emplace_back(kDailyName);
    for (const std::string& name : names) {
        const Level level = openLevel(name);
        if (request.json)
            printJsonLine({{"name", QString::fromUtf8(name)},
                           {"title", QString::fromUtf8(level.name)},
                           {"mode", QString::fromUtf8(level.mode)},
                           {"campaign",
                            campaigns.contains(name) ? QString::fromUtf8(campaigns.at(name)) : QJsonValue()},
                           {"goal", QString::fromUtf8(textOfValue(
                                        rules::kGoalKind, valueOf(rules::kGoalKind, level.settings)))},
                           {"surface", QString::fromUtf8(nameOf(level.surface.shape()))},
                           {"width", level.surface.faceWidth()},
                           {"height", level.surface.faceHeight()}});
        else
            printRow(name, level.mode, textOf(level.surface), level.name);
    }
    return Done;
}

} // namespace coil::cli
