#pragma once

#include "app/desktop/job.h"
#include "app/desktop/play/raced_replay.h"
#include "app/desktop/replay/scrubber/markers_model.h"

namespace coil {

struct SplitRow {
    Q_GADGET
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString own MEMBER own)
    Q_PROPERTY(QString other MEMBER other)
    Q_PROPERTY(QString lead MEMBER lead)
    Q_PROPERTY(bool isAhead MEMBER isAhead)

public:
    QString label;
    QString own;
    QString other;
    QString lead;
    bool isAhead = false;

    bool operator==(const SplitRow&) const = default;
};

/// A second solo run of the open replay's level: the splits of both, and its ghost.
class Comparison : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scrubber has one")
    /// Of the other run. Empty while there is none.
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(QAbstractItemModel* splits READ splits CONSTANT)

public:
    /// Both must outlive it.
    Comparison(const Replay& replay, const MarkersModel& markers);

    /// Both are of one player, on a level of the same name, mode and surface.
    static bool areComparable(const Summary& one, const Summary& other);

    QAbstractItemModel* splits() { return &m_splits; }
    /// The other run, at a time of the open one.
    Sprites ghostAt(double time);

    /// Reads the file in the background.
    Q_INVOKABLE void open(const QString& path);
    Q_INVOKABLE void close();

Q_SIGNALS:
    void changed();
    void trouble(const QString& message);

private:
    void list();

    const Replay& m_replay;
    const MarkersModel& m_markers;
    QString m_title;
    Timeline m_timeline;
    std::optional<RacedReplay> m_ghost;
    RowsModel<SplitRow> m_splits;
    Job m_opening;
};

} // namespace coil
