#include "core/level/level_check.h"

#include "app/base/json_line.h"
#include "app/cli/commands.h"
#include "app/storage/campaign.h"
#include "app/storage/level_library.h"
#include "core/modes/configure.h"
#include "core/modes/modes.h"

#include <set>

namespace coil::cli {
namespace {

struct CheckResult {
    std::vector<std::string> errors;
    std::vector<std::string> warnings;
};

void checkDrawnMap(const Level& level, const SourcePlace& firstRow, CheckResult& result) {
    for (const Finding& finding : checkLevel(level)) {
        const SourcePlace row =
            firstRow.below(finding.cell == kNoCell ? 0 : level.surface.mapPoint(finding.cell).y);
        if (finding.severity == Finding::Severity::Error)
            result.errors.push_back(row.message(finding.cause));
        else
            result.warnings.push_back(row.message("warning: " + finding.cause));
    }
}

CheckResult checkFile(const std::string& nameOrPath) {
    CheckResult result;
    try {
        const LevelFile file = openLevelFile(nameOrPath);
        const Level level = levelFrom(file);
        if (file.firstRow)
            checkDrawnMap(level, *file.firstRow, result);
        file.firstRow.value_or(file.mode.place).prefixRefusals([&level] {
            startMatch(makeSetup(level, {}, 1));
        });
    } catch (const Refusal& refusal) {
        result.errors.emplace_back(refusal.what());
    }
    return result;
}

/// All that is found in any of its levels.
CheckResult checkCampaign(const QString& path) try {
    CheckResult result;
    for (std::set<std::string> checked; const Campaign::Step& step : openCampaign(path).steps) {
        if (const std::string source = campaignLevel(path, step.level); checked.insert(source).second) {
            const CheckResult found = checkFile(source);
            std::ranges::copy(found.errors, std::back_inserter(result.errors));
            std::ranges::copy(found.warnings, std::back_inserter(result.warnings));
        }
    }
    return result;
} catch (const Refusal& refusal) {
    return {.errors = {refusal.what()}};
}

QJsonArray jsonList(std::span<const std::string> messages) {
    QJsonArray list;
    for (const std::string& message : messages)
        list.append(QString::fromUtf8(message));
    return list;
}

void printResult(const std::string& level, const CheckResult& result) {
    for (const auto* messages : {&result.errors, &result.warnings})
        for (const std::string& message : *messages)
            std::cerr << message << '\n';
    std::cout << level << (result.errors.empty() ? ": ok\n" : ": failed\n");
}

} // namespace

ExitStatus run(const LevelCheckRequest& request) {
    ExitStatus status = Done;
    for (const std::string& level : request.levels) {
        const QString path = QString::fromStdString(level);
        const CheckResult result = holdsCampaign(path) ? checkCampaign(path) : checkFile(level);
        if (!result.errors.empty())
            status = Refused;
        if (request.json)
            printJsonLine({{"level", QString::fromUtf8(level)},
                           {"ok", result.errors.empty()},
                           {"errors", jsonList(result.errors)},
                           {"warnings", jsonList(result.warnings)}});
        else
            printResult(level, result);
    }
    return status;
}

} // namespace coil::cli
