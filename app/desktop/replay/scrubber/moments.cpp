#include "app/desktop/replay/scrubber/moments.h"

#include "app/desktop/forms/words.h"
#include "core/look/cues.h"

#include <algorithm>

namespace coil {
namespace {

constexpr Tick kLeadIn = ticksIn(1500);

} // namespace

Moments::Moments(const QString& replayPath, NotesWriter& writer) : m_path(replayPath), m_writer(writer) {
    writer.wait();
    m_notes = readNotes(replayPath);
    list();
}

bool Moments::isMarked(const change::Effect& effect) {
    return !lookOf(effect).marker.icon.empty();
}

void Moments::setTimeline(Timeline timeline) {
    m_timeline = std::move(timeline);
    list();
}

void Moments::setSeat(int seat) {
    if (std::exchange(m_seat, seat) != seat)
        list();
}

int Moments::leadInTo(int tick, bool isBookmark) {
    return isBookmark ? tick : std::max(tick - kLeadIn, 0);
}

std::optional<Tick> Moments::nextLeadIn(Tick from, int direction) const {
    std::optional<Tick> nearest;
    for (const Landmark& landmark : landmarks())
        if (const Tick tick = leadInTo(landmark.tick, landmark.isBookmark);
            (tick - from) * direction > 0 && (!nearest || (tick - *nearest) * direction < 0))
            nearest = tick;
    return nearest;
}

int Moments::rowNear(int tick, int reach) const {
    const std::vector<Landmark>& all = landmarks();
    auto nearest = std::ranges::lower_bound(all, tick, {}, &Landmark::tick);
    if (nearest != all.begin() &&
        (nearest == all.end() || tick - std::prev(nearest)->tick < nearest->tick - tick))
        --nearest;
    return nearest == all.end() || std::abs(nearest->tick - tick) > reach
               ? -1
               : static_cast<int>(nearest - all.begin());
}

QString Moments::labelOf(int row) const {
    return row >= 0 && row < std::ssize(landmarks()) ? landmarks()[row].label : QString();
}

int Moments::addBookmark(int tick) {
    edit([tick](Notes& notes) { notes.bookmarks.try_emplace(tick); });
    return rowNear(tick, 0);
}

void Moments::setNote(int tick, const QString& note) {
    edit([tick, note](Notes& notes) { notes.bookmarks[tick] = note.simplified().left(Notes::kLongestText); });
}

void Moments::removeBookmark(int tick) {
    edit([tick](Notes& notes) { notes.bookmarks.erase(tick); });
}

void Moments::edit(const std::function<void(Notes&)>& change) {
    m_writer.edit(m_path, change);
    change(m_notes);
    list();
}

/// A bookmark comes before the markers of its tick.
void Moments::list() {
    std::vector<Landmark> rows;
    rows.reserve(m_notes.bookmarks.size() + m_timeline.markers.size());
    for (const auto& [tick, note] : m_notes.bookmarks)
        rows.push_back({tick, kNoSeat, "bookmark", note, true});
    for (const auto& [tick, effect] : m_timeline.markers)
        if (const auto marker = lookOf(effect).marker;
            m_seat == kNoSeat || effect.seat == kNoSeat || effect.seat == m_seat)
            rows.push_back({tick, effect.seat, shownText(marker.icon), shownText(marker.label)});
    std::ranges::sort(rows, {},
                      [](const Landmark& row) { return std::tuple(row.tick, !row.isBookmark, row.seat); });
    m_rows.setRows(rows);
    Q_EMIT changed();
}

} // namespace coil
