#pragma once

#include "app/desktop/job.h"
#include "app/desktop/render/sprites/sprite.h"
#include "app/desktop/replay/scrubber/markers_model.h"
#include "app/desktop/replay/scrubber/transport.h"
#include "core/replay/analysis/last_chance.h"

namespace coil {

/// The moment at the playhead, and for a death the way out that there was.
class MomentModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scrubber has one")
    /// Empty while nothing happens.
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(bool offersSearch READ offersSearch NOTIFY changed)
    Q_PROPERTY(bool hasWayOut READ hasWayOut NOTIFY changed)

public:
    /// All must outlive it.
    MomentModel(const Replay& replay, const MarkersModel& markers, Transport& transport);

    QString text() const;
    bool offersSearch() const;
    bool hasWayOut() const { return m_answer && m_answer->chance; }
    /// The seat and tick at which to take over to play the way out.
    std::optional<std::pair<int, Tick>> wayOutStart() const;
    /// A ring on the moment's cell, and arrows along the way out.
    Sprites sprites() const;

    /// Looks for the last chance of the death at the playhead, and goes there.
    Q_INVOKABLE void findWayOut();

    /// It is off where bodies do not move cell by cell.
    void setCanSearch(bool canSearch) { m_canSearch = canSearch; }

Q_SIGNALS:
    void changed();
    void wayOutFound(int seat);

private:
    struct Answer {
        ReplayMoment death;
        QString text;
        std::optional<LastChance> chance;
    };

    void follow();
    void dismiss();
    static QString adviceFor(const std::optional<LastChance>& chance);

    const Replay& m_replay;
    const MarkersModel& m_markers;
    Transport& m_transport;
    bool m_canSearch = false;
    TimelineMarker m_marker; ///< Empty while none is near.
    std::optional<ReplayMoment> m_moment;
    std::optional<Answer> m_answer;
    Job m_search;
};

} // namespace coil
