#include "app/desktop/replay/study/comparison.h"

#include "app/base/clock_text.h"
#include "app/desktop/replay/wording.h"
#include "core/base/refusal.h"
#include "core/replay/analysis/splits.h"

namespace coil {
namespace {

SplitRow splitRowOf(const Split& split) {
    const QStringList labels{Comparison::tr("Meal %1").arg(split.number),
                             Comparison::tr("Key %1").arg(split.number),
                             Comparison::tr("Loop %1").arg(split.number), Comparison::tr("Finish")};
    const auto timeText = [](std::optional<Tick> ticks) { return ticks ? preciseClockText(*ticks) : "–"; };
    const std::optional<Tick> own = split.ticks[0];
    const std::optional<Tick> other = split.ticks[1];
    SplitRow row{labels[static_cast<int>(split.point)],
                 timeText(own),
                 timeText(other),
                 {},
                 own && (!other || own <= other)};
    if (own && other)
        row.lead = (*own > *other   ? "+"
                    : *own < *other ? "−"
                                    : "±") +
                   QLocale().toString(std::abs(*own - *other) / double{kTicksPerSecond}, 'f', 2);
    return row;
}

} // namespace

Comparison::Comparison(const Replay& replay, const MarkersModel& markers)
    : m_replay(replay), m_markers(markers) {
    connect(&m_opening, &Job::failed, this, &Comparison::trouble);
    connect(&markers, &MarkersModel::changed, this, &Comparison::list);
}

bool Comparison::areComparable(const Summary& one, const Summary& other) {
    return one.players.size() == 1 && other.players.size() == 1 && !one.isClip && !other.isClip &&
           one.levelName == other.levelName && one.mode == other.mode && one.surface == other.surface;
}

Sprites Comparison::ghostAt(double time) {
    const std::vector<SeatHistory>& own = m_markers.timeline().seats;
    if (!m_ghost || own.empty() || m_timeline.seats.empty())
        return {};
    m_ghost->seek(time - own.front().firstMove.value_or(0) + m_timeline.seats.front().firstMove.value_or(0));
    return m_ghost->sprites();
}

void Comparison::open(const QString& path) {
    m_opening.start([this, path](const OnProgress& progress) {
        const Replay other = openReplay(path);
        if (!areComparable(m_replay.summary(), other.summary()))
            throw Refusal(tr("Only two whole runs of the same level, each by one player, can be compared.")
                              .toStdString());
        return [this, other, timeline = timelineOf(other, progress).value_or(Timeline{})] {
            m_title = wording::runOf(other.summary());
            m_timeline = timeline;
            m_ghost.emplace(other);
            list();
        };
    });
}

void Comparison::close() {
    m_opening.cancel();
    m_title.clear();
    m_ghost.reset();
    list();
}

void Comparison::list() {
    std::vector<SplitRow> rows;
    if (m_ghost)
        std::ranges::transform(splitsOf(m_markers.timeline(), m_timeline), std::back_inserter(rows),
                               splitRowOf);
    m_splits.setRows(rows);
    Q_EMIT changed();
}

} // namespace coil
