#include "app/desktop/replay/study/statistics_model.h"

#include "app/base/clock_text.h"
#include "app/game/match_words.h"

#include <numeric>

namespace coil {

StatisticsModel::StatisticsModel(const MarkersModel& markers) : m_markers(markers) {
    connect(&markers, &MarkersModel::changed, this, &StatisticsModel::list);
    connect(this, &StatisticsModel::showsHeatChanged, this, &StatisticsModel::drawHeat);
    drawHeat();
}

void StatisticsModel::list() {
    std::vector<SeatStatistic> lines;
    for (int seat = 0; seat < std::ssize(m_markers.timeline().seats); ++seat)
        if (isShown(seat))
            addSeat(lines, seat);
    m_rows.setRows(lines);
    drawHeat();
}

void StatisticsModel::addSeat(std::vector<SeatStatistic>& lines, int seat) const {
    const Timeline& timeline = m_markers.timeline();
    const SeatHistory& history = timeline.seats[seat];
    const auto count = [&](const QString& label, qint64 number, const QString& help = {}) {
        lines.push_back({seat, label, QLocale().toString(number), help});
    };
    lines.push_back({seat, m_markers.names().value(seat), {}, {}});
    lines.push_back({seat, tr("Time alive"), clockText(history.ticksAlive), {}});
    count(tr("Greatest length"), history.length.peak());
    count(tr("Meals"), std::ssize(history.meals));
    if (history.shortestToMeals > 0)
        lines.push_back(
            {seat, tr("Moves for meals"),
             tr("%L1× shortest").arg(1.0 * history.movesToMeals / history.shortestToMeals, 0, 'f', 2),
             tr("%L1 moves, where %L2 would have done had no body been in the way")
                 .arg(history.movesToMeals)
                 .arg(history.shortestToMeals)});
    if (!history.nearMisses.empty())
        count(tr("Near misses"), std::ssize(history.nearMisses),
              tr("Turns away from a wall, an edge or a body on the very next cell"));
    if (const int kills = timeline.killsOf(seat); kills > 0 || timeline.seats.size() > 1)
        count(tr("Kills"), kills, tr("Snakes that died by running into this one"));
    const auto deaths = timeline.deathsOf(seat);
    count(tr("Deaths"), std::reduce(deaths.begin(), deaths.end()));
    for (int cause = 1; cause < std::ssize(deaths); ++cause)
        if (deaths[cause] > 0)
            count("– " + causeText(static_cast<Cause>(cause)), deaths[cause]);
}

void StatisticsModel::drawHeat() {
    HeatMap visits;
    for (int seat = 0; seat < std::ssize(m_markers.timeline().seats); ++seat)
        if (m_showsHeat && isShown(seat))
            visits += m_markers.timeline().seats[seat].visits;
    HeatMap::Glow glow = visits.sharp();
    m_heatPeak = static_cast<int>(glow.peak);
    m_heat.show(visits.surface(), {.heat = std::move(glow.warmth)});
    Q_EMIT heated();
}

} // namespace coil
