#include "app/desktop/replay/scrubber/markers_model.h"

#include "app/desktop/forms/words.h"
#include "app/game/moment_words.h"

#include <algorithm>

namespace coil {
namespace {

constexpr Tick kLeadIn = ticksIn(1500);

} // namespace

MarkersModel::MarkersModel(const QString& replayPath, const Replay& replay, NotesWriter& writer)
    : m_path(replayPath), m_replay(replay), m_writer(writer) {
    writer.wait();
    m_notes = readNotes(replayPath);
    if (m_notes == Notes{})
        m_notes = notesInside(replay);
    list();
}

void MarkersModel::setTimeline(Timeline timeline) {
    m_timeline = std::move(timeline);
    list();
}

void MarkersModel::setSeat(int seat) {
    if (std::exchange(m_seat, seat) != seat)
        list();
}

void MarkersModel::setFilter(Filter filter) {
    if (std::exchange(m_filter, filter) != filter)
        list();
}

QStringList MarkersModel::names() const {
    QStringList all;
    for (int seat = 0; seat < std::ssize(m_timeline.seats); ++seat)
        all.append(nameAt(m_timeline, m_replay.summary().info.roster, seat, m_timeline.lastTick));
    return all;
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

int MarkersModel::rowAt(Tick tick) const {
    const std::vector<TimelineMarker>& all = entries();
    // After a jump to a marker that one counts, even if another comes before it.
    if (const auto ahead = std::ranges::lower_bound(all, tick + kLeadIn, {}, &TimelineMarker::tick);
        ahead != all.end() && ahead->tick == tick + kLeadIn && !ahead->isBookmark)
        return static_cast<int>(ahead - all.begin());
    return rowNear(tick, kLeadIn);
}

QString MarkersModel::labelOf(int row) const {
    return row >= 0 && row < std::ssize(entries()) ? entries()[row].label : QString();
}

int MarkersModel::addBookmark(int tick) {
    if (m_filter != Filter::Bookmarks)
        m_filter = Filter::All;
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
    m_writer.edit(m_path, [change, inside = notesInside(m_replay)](Notes& notes) {
        if (notes == Notes{})
            notes = inside;
        change(notes);
    });
    change(m_notes);
    list();
}

bool MarkersModel::passes(const ReplayMoment& moment) const {
    const bool isSteering = moment.look.kind == kBotSteersKind || moment.look.kind == kPersonSteersKind;
    const Filter kind = moment.death ? Filter::Deaths : isSteering ? Filter::Steering : Filter::Progress;
    const bool involvesSeat = m_seat == kNoSeat || moment.seat == kNoSeat || moment.seat == m_seat ||
                              moment.verdict || (moment.death && moment.death->by == m_seat);
    return involvesSeat && (m_filter == Filter::All || m_filter == kind);
}

/// A bookmark comes before the markers of its tick.
void MarkersModel::list() {
    std::vector<TimelineMarker> rows;
    if (m_filter == Filter::All || m_filter == Filter::Bookmarks)
        for (const auto& [tick, note] : m_notes.bookmarks)
            rows.push_back({tick, kNoSeat, "bookmark", note, true});
    for (int index = 0; const ReplayMoment& moment : m_timeline.moments) {
        if (passes(moment))
            rows.push_back({moment.tick, moment.seat, shownText(moment.look.icon),
                            momentText(m_timeline, m_replay.summary().info.roster, moment), false, index});
        ++index;
    }
    std::ranges::stable_sort(rows, {}, &TimelineMarker::tick);
    m_rows.setRows(rows);
    Q_EMIT changed();
}

} // namespace coil
