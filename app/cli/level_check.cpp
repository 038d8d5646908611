#include "core/level/level_check.h"

#include "app/base/json_line.h"
#include "app/cli/commands.h"
#include "app/storage/level_library.h"
#include "core/modes/configure.h"
#include "core/modes/modes.h"

namespace coil::cli {
namespace {

struct Verdict {
    std::vector<std::string> errors;
    std::vector<std::string> warnings;
};

void checkDrawnMap(const Level& level, const SourcePlace& firstRow, Verdict& verdict) {
    for (const Finding& finding : checkLevel(level)) {
        const SourcePlace row =
            firstRow.below(finding.cell == kNoCell ? 0 : level.surface.mapPoint(finding.cell).y);
        if (finding.severity == Finding::Severity::Error)
            verdict.errors.push_back(row.message(finding.cause));
        else
            verdict.warnings.push_back(row.message("warning: " + finding.cause));
    }
}

Verdict judge(const std::string& nameOrPath) {
    Verdict verdict;
    try {
        const LevelFile file = openLevelFile(nameOrPath);
        const Level level = levelFrom(file);
        if (file.firstRow)
            checkDrawnMap(level, *file.firstRow, verdict);
        file.firstRow.value_or(file.mode.place).blame([&level] { startMatch(makeSetup(level, {}, 1)); });
    } catch (const Refusal& refusal) {
        verdict.errors.emplace_back(refusal.what());
    }
    return verdict;
}

QJsonArray jsonList(std::span<const std::string> messages) {
    QJsonArray list;
    for (const std::string& message : messages)
        list.append(jsonText(message));
    return list;
}

void printVerdict(const std::string& level, const Verdict& verdict) {
    for (const auto* messages : {&verdict.errors, &verdict.warnings})
        for (const std::string& message : *messages)
            std::cerr << message << '\n';
    std::cout << level << (verdict.errors.empty() ? ": ok\n" : ": failed\n");
}

} // namespace

ExitStatus run(const LevelCheckRequest& request) {
    ExitStatus status = Done;
    for (const std::string& level : request.levels) {
        const Verdict verdict = judge(level);
        if (!verdict.errors.empty())
            status = Refused;
        if (request.json)
            printJsonLine({{"level", jsonText(level)},
                           {"ok", verdict.errors.empty()},
                           {"errors", jsonList(verdict.errors)},
                           {"warnings", jsonList(verdict.warnings)}});
        else
            printVerdict(level, verdict);
    }
    return status;
}

} // namespace coil::cli
