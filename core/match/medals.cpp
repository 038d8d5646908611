#include "core/match/medals.h"

#include "core/level/setting.h"

namespace coil {

std::optional<int> pointsFor(const Terms& terms, Medal medal) {
    const int threshold = medal == Medal::Gold ? terms.gold : medal == Medal::Silver ? terms.silver : 0;
    if (threshold == 0)
        return std::nullopt;
    if (terms.ranking == Ranking::Time)
        return -static_cast<int>(std::int64_t{threshold} * kTicksPerSecond / kMilli);
    return (threshold + kMilli - 1) / kMilli;
}

Medal highestMedal(const Terms& terms) {
    if (!terms.hasMedals)
        return Medal::None;
    return terms.gold > 0 ? Medal::Gold : terms.silver > 0 ? Medal::Silver : Medal::Bronze;
}

Medal medalFor(const Terms& terms, int points) {
    for (const Medal medal : {Medal::Gold, Medal::Silver})
        if (const std::optional<int> least = pointsFor(terms, medal); least && points >= *least)
            return medal;
    return terms.hasMedals ? Medal::Bronze : Medal::None;
}

int pointsOf(const Scene& scene, const Standing& standing) {
    return scene.stage().as<Ranking>(Field::Ranking) == Ranking::Time ? -ticksPlayed(scene) : standing.score;
}

Medal medalOf(const Terms& terms, const Scene& scene, const Standing& standing) {
    return hasCleared(scene, standing) ? medalFor(terms, pointsOf(scene, standing)) : Medal::None;
}

Medal medalOfBest(const Terms& terms, std::optional<int> points, bool wasCleared) {
    if (!points)
        return Medal::None;
    const bool storesOnlyClears = terms.ranking == Ranking::Time || terms.goal != Goal::Mode;
    const bool clears =
        storesOnlyClears || (terms.challenge == Challenge::Goal ? wasCleared : *points > terms.par);
    return clears ? medalFor(terms, *points) : Medal::None;
}

std::optional<NextMedal> nextMedal(const Terms& terms, int points) {
    for (const Medal medal : {Medal::Silver, Medal::Gold})
        if (const std::optional<int> least = pointsFor(terms, medal);
            least && medal > medalFor(terms, points))
            return NextMedal{medal, *least, *least - points};
    return std::nullopt;
}

} // namespace coil
