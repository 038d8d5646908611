#include "app/desktop/replay/scrubber/markers_model.h"

#include "app/desktop/forms/words.h"
#include "core/look/cues.h"

#include <algorithm>

namespace coil {
namespace {

constexpr Tick kLeadIn = ticksIn(1500);

} // namespace

MarkersModel::MarkersModel(const QString& replayPath, NotesWriter& writer)
    : m_path(replayPath), m_writer(writer) {
    writer.wait();
    m_notes = readNotes(replayPath);
    list();
}

bool MarkersModel::isMarked(const change::Effect& effect) {
    return !lookOf(effect).marker.icon.empty();
}

void MarkersModel::setTimeline(Timeline timeline) {
    m_timeline = std::move(timeline);
    list();
}

void MarkersModel::setSeat(int seat) {
    if (std::exchange(m_seat, seat) != seat)
        list();
}

int MarkersModel::leadInTo(int tick, bool isBookmark) {
    return isBookmark ? tick : std::max(tick - kLeadIn, 0);
}

std::optional<Tick> MarkersModel::nextLeadIn(Tick from, int direction) const {
    std::optional<Tick> nearest;
    for (const TimelineMarker& entry : entries())
        if (const Tick tick = leadInTo(entry.tick, entry.isBookmark);
            (tick - from) * direction > 0 && (!nearest || (tick - *nearest) * direction < 0))
            nearest = tick;
    return nearest;
}

int MarkersModel::rowNear(int tick, int reach) const {
    const std::vector<TimelineMarker>& all = entries();
    auto nearest = std::ranges::lower_bound(all, tick, {}, &TimelineMarker::tick);
    if (nearest != all.begin() &&
        (nearest == all.end() || tick - std::prev(nearest)->tick < nearest->tick - tick))
        --nearest;
    return nearest == all.end() || std::abs(nearest->tick - tick) > reach
               ? -1
               : static_cast<int>(nearest - all.begin());
}

QString MarkersModel::labelOf(int row) const {
    return row >= 0 && row < std::ssize(entries()) ? entries()[row].label : QString();
}

int MarkersModel::addBookmark(int tick) {
    edit([tick](Notes& notes) { notes.bookmarks.try_emplace(tick); });
    return rowNear(tick, 0);
}

void MarkersModel::setNote(int tick, const QString& note) {
    edit([tick, note](Notes& notes) { notes.bookmarks[tick] = note.simplified().left(Notes::kLongestText); });
}

void MarkersModel::removeBookmark(int tick) {
    edit([tick](Notes& notes) { notes.bookmarks.erase(tick); });
}

void MarkersModel::edit(const std::function<void(Notes&)>& change) {
    m_writer.edit(m_path, change);
    change(m_notes);
    list();
}

/// A bookmark comes before the markers of its tick.
void MarkersModel::list() {
    std::vector<TimelineMarker> rows;
    rows.reserve(m_notes.bookmarks.size() + m_timeline.markers.size());
    for (const auto& [tick, note] : m_notes.bookmarks)
        rows.push_back({tick, kNoSeat, "bookmark", note, true});
    for (const auto& [tick, effect] : m_timeline.markers)
        if (const auto marker = lookOf(effect).marker;
            m_seat == kNoSeat || effect.seat == kNoSeat || effect.seat == m_seat)
            rows.push_back({tick, effect.seat, shownText(marker.icon), shownText(marker.label)});
    std::ranges::sort(
        rows, {}, [](const TimelineMarker& row) { return std::tuple(row.tick, !row.isBookmark, row.seat); });
    m_rows.setRows(rows);
    Q_EMIT changed();
}

} // namespace coil
