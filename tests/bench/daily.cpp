#include "app/storage/daily.h"

#include "app/base/thread_time.h"
#include "core/match/medals.h"
#include "core/modes/twists.h"
#include "tests/bench/report.h"
#include "tests/support/recorded.h"

#include <set>

using namespace coil;
using namespace coil::bench;
using namespace coil::testing;

/// Opens a year of daily levels as the programs do, and lets a bot play each afresh.
int main() {
    constexpr int kDays = 365;
    int golden = 0;
    double slowest = 0;
    double total = 0;
    std::set<std::vector<Tile>> maps;
    std::map<std::string, int> daysByRule;
    for (int day = 0; day < kDays; ++day) {
        const double before = threadSeconds();
        const Setup setup = botSetup(dailySource(QDate(2027, 1, 1).addDays(day)).toStdString());
        slowest = std::max(slowest, threadSeconds() - before);
        total += threadSeconds() - before;

        Match match = startMatch(setup);
        const Bots bots(match, {"normal"});
        while (!match.isOver() && match.scene().tick() < 600 * kTicksPerSecond)
            match.step();
        golden +=
            medalOf(termsOf(setup.level), match.scene(), standingsOf(match.scene()).front()) == Medal::Gold;
        maps.insert(setup.level.tiles);
        for (const std::string& rule : setup.level.extraRules)
            ++daysByRule[rule];
    }
    Report report;
    report.atLeast("daily levels that a bot clears with gold", golden, kDays, "days");
    Report::note("different maps", static_cast<double>(maps.size()), "maps");
    for (const Twist& twist : twists())
        Report::note("with " + std::string(twist.name), daysByRule[std::string(twist.rule)], "days");
    Report::note("making a level, on average", 1000 * total / kDays, "ms");
    Report::note("making a level, at worst", 1000 * slowest, "ms");
    return report.exitStatus();
}
