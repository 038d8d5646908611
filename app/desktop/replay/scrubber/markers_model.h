#pragma once

#include "app/desktop/replay/library/notes.h"
#include "app/desktop/rows_model.h"
#include "core/replay/analysis/timeline.h"

#include <QtQml/qqmlregistration.h>

namespace coil {

/// A marker or a bookmark.
struct TimelineMarker {
    Q_GADGET
    Q_PROPERTY(int tick MEMBER tick)
    Q_PROPERTY(int seat MEMBER seat)
    Q_PROPERTY(QString glyph MEMBER glyph)
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(bool isBookmark MEMBER isBookmark)

public:
    Tick tick = 0;
    int seat = kNoSeat;
    QString glyph; ///< An icon.
    QString label; ///< Of a bookmark, its note.
    bool isBookmark = false;
    int moment = -1; ///< Its place in the Timeline, unless it is a bookmark.

    bool operator==(const TimelineMarker&) const = default;
};

/// What is worth finding in a replay: its Timeline, and a filtered list of its moments and bookmarks.
class MarkersModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scrubber has one")
    Q_PROPERTY(QAbstractItemModel* rows READ rows CONSTANT)
    Q_PROPERTY(int seat READ seat WRITE setSeat NOTIFY changed)
    Q_PROPERTY(Filter filter READ filter WRITE setFilter NOTIFY changed)
    Q_PROPERTY(QStringList names READ names NOTIFY changed)

public:
    enum class Filter { All, Deaths, Progress, Steering, Bookmarks };
    Q_ENUM(Filter)

    /// The replay must outlive it.
    MarkersModel(const QString& replayPath, const Replay& replay, NotesWriter& writer);

    void setTimeline(Timeline timeline);
    /// Leaves out the moments that do not involve a seat. kNoSeat shows all.
    void setSeat(int seat);
    int seat() const { return m_seat; }
    void setFilter(Filter filter);
    Filter filter() const { return m_filter; }
    /// By seat, as they were called at the end.
    QStringList names() const;

    const Timeline& timeline() const { return m_timeline; }
    const Notes& notes() const { return m_notes; }
    /// In order of time.
    const std::vector<TimelineMarker>& entries() const { return m_rows.rows(); }
    QAbstractItemModel* rows() { return &m_rows; }

    /// Where to go to see an entry: just before a marker, or right on a bookmark.
    Q_INVOKABLE static int leadInTo(int tick, bool isBookmark);
    /// The nearest such tick after (1) or before (-1) a tick, if there is one.
    std::optional<Tick> nextLeadIn(Tick from, int direction) const;
    /// The row nearest to a tick, or -1 if none is within reach.
    Q_INVOKABLE int rowNear(int tick, int reach) const;
    /// The row whose moment is being led up to, or has only just passed, or else -1.
    int rowAt(Tick tick) const;
    Q_INVOKABLE QString labelOf(int row) const;

    /// Returns its row. One that is there keeps its note.
    Q_INVOKABLE int addBookmark(int tick);
    Q_INVOKABLE void setNote(int tick, const QString& note);
    Q_INVOKABLE void removeBookmark(int tick);

Q_SIGNALS:
    void changed();

private:
    void edit(const std::function<void(Notes&)>& change);
    bool passes(const ReplayMoment& moment) const;
    void list();

    QString m_path;
    const Replay& m_replay;
    NotesWriter& m_writer;
    Notes m_notes;
    Timeline m_timeline;
    int m_seat = kNoSeat;
    Filter m_filter = Filter::All;
    RowsModel<TimelineMarker> m_rows;
};

} // namespace coil
