#include "core/edit/medal_advice.h"

#include "core/modes/modes.h"
#include "core/rules/goals/goal.h"

namespace coil {
namespace {

int secondsFor(Tick ticks) {
    return (ticks + kTicksPerSecond - 1) / kTicksPerSecond;
}

/// Keeps two digits: 137 becomes 130.
int roundedDown(int points) {
    return points < 100 ? points : 10 * roundedDown(points / 10);
}

/// Under a limit of time, both medals leave room for a clear that earns only bronze.
MedalAdvice adviceOnTime(const Terms& terms, Tick usual) {
    Tick slack = usual / 2;
    if (terms.mostSeconds > 0)
        slack = std::clamp((terms.mostSeconds * kTicksPerSecond - usual) * 2 / 3, 0, slack);
    const int gold = std::max(secondsFor(usual + slack / 5), 1);
    const int silver = secondsFor(usual + slack);
    return {silver > gold ? silver : 0, gold};
}

MedalAdvice adviceOnScore(const Terms& terms, int usual) {
    const int gold = roundedDown(terms.par + (usual - terms.par) * 3 / 4);
    const int silver = roundedDown((terms.par + gold) / 2);
    return {silver > terms.par + 1 ? silver : 0, gold > terms.par + 1 ? gold : 0};
}

} // namespace

std::optional<MedalAdvice> adviseMedals(const Level& level, std::span<const TrialMatch> matches) {
    std::vector<std::pair<int, std::uint64_t>> clears; // points and seeds, worst first
    for (const TrialMatch& match : matches)
        if (match.clearedWith)
            clears.emplace_back(*match.clearedWith, match.seed);
    if (clears.empty())
        return std::nullopt;
    std::ranges::sort(clears);
    const int median = clears[(clears.size() - 1) / 2].first;
    const Terms terms = termsOf(level);
    MedalAdvice advice =
        terms.ranking == Ranking::Time ? adviceOnTime(terms, -median) : adviceOnScore(terms, median);
    advice.goldSeed = clears.back().second;
    return advice.gold > 0 && advice.gold <= rules::kGold.max / kMilli ? std::optional(advice) : std::nullopt;
}

void setMedals(Level& level, const MedalAdvice& advice) {
    level.settings[std::string(rules::kSilver.name)] = advice.silver * kMilli;
    level.settings[std::string(rules::kGold.name)] = advice.gold * kMilli;
}

} // namespace coil
