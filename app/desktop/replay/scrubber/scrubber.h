#pragma once

#include "app/desktop/job.h"
#include "app/desktop/play/hud_model.h"
#include "app/desktop/play/soundtrack.h"
#include "app/desktop/play/view_model.h"
#include "app/desktop/replay/scrubber/markers_model.h"
#include "app/desktop/replay/scrubber/transport.h"
#include "app/desktop/replay/study/comparison.h"
#include "app/desktop/replay/study/moment_model.h"
#include "app/desktop/replay/study/recent_inputs.h"
#include "app/desktop/replay/study/search_rerun.h"
#include "app/desktop/replay/study/statistics_model.h"
#include "app/desktop/services.h"
#include "app/game/replay_feed.h"
#include "core/replay/analysis/highlights.h"

namespace coil {

/// An open replay. It keeps the picture, the sound and the HUD at the transport's playhead.
class Scrubber : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The replays model opens them")
    Q_PROPERTY(QString title READ title CONSTANT)
    Q_PROPERTY(QString details READ details CONSTANT)
    Q_PROPERTY(QString damage READ damage NOTIFY changed)
    Q_PROPERTY(bool isClip READ isClip CONSTANT)
    Q_PROPERTY(bool isInLibrary READ isInLibrary CONSTANT)
    Q_PROPERTY(bool isSolo READ isSolo CONSTANT)
    Q_PROPERTY(bool isDark READ isDark CONSTANT)
    Q_PROPERTY(int seat MEMBER m_seat NOTIFY changed)
    /// The director chooses whom to show. It counts only while no seat is chosen.
    Q_PROPERTY(bool directed MEMBER m_isDirected NOTIFY changed)
    Q_PROPERTY(bool lightsOn MEMBER m_lightsOn NOTIFY changed)
    Q_PROPERTY(bool shown MEMBER m_isShown NOTIFY changed)
    Q_PROPERTY(bool showsInputs MEMBER m_showsInputs NOTIFY changed)
    Q_PROPERTY(bool showsSearch READ showsSearch NOTIFY changed)
    Q_PROPERTY(bool playsHighlights READ playsHighlights NOTIFY changed)
    Q_PROPERTY(QAbstractItemModel* inputs READ inputs CONSTANT)
    Q_PROPERTY(coil::MomentModel* moment READ moment CONSTANT)
    Q_PROPERTY(coil::StatisticsModel* statistics READ statistics CONSTANT)
    Q_PROPERTY(coil::Comparison* comparison READ comparison CONSTANT)
    Q_PROPERTY(coil::HudModel* hud READ hud CONSTANT)
    Q_PROPERTY(coil::Transport* transport READ transport CONSTANT)
    Q_PROPERTY(coil::MarkersModel* markers READ markers CONSTANT)
    Q_PROPERTY(coil::ViewModel* view READ view CONSTANT)
    Q_PROPERTY(coil::Picture* preview READ preview NOTIFY previewOpened)

public:
    Scrubber(const QString& path, Replay replay, Services& services);

    const QString& path() const { return m_path; }
    const Replay& replay() const { return m_replay; }
    /// What lies under the playhead.
    ReplayFeed& feed() { return m_feed; }

    QString title() const;
    QString details() const;
    /// Empty while the replay is whole as far as is known.
    QString damage() const { return m_damage; }
    bool isClip() const { return m_replay.summary().isClip; }
    bool isInLibrary() const;
    bool isSolo() const { return m_replay.summary().players.size() == 1; }
    bool isDark() { return m_feed.scene().stage()[Field::Light] > 0; }
    /// Whom the camera follows, or kNoSeat while it is free or directed.
    int seat() const { return m_seat; }
    bool areLightsOn() const { return m_lightsOn; }
    bool showsSearch() const { return m_view.showsSearch(); }
    bool playsHighlights() const { return !m_highlights.empty(); }
    QAbstractItemModel* inputs() { return &m_inputs; }
    MomentModel* moment() { return &m_moment; }
    StatisticsModel* statistics() { return &m_statistics; }
    Comparison* comparison() { return &m_comparison; }
    HudModel* hud() { return &m_hud; }
    Transport* transport() { return &m_transport; }
    MarkersModel* markers() { return &m_markers; }
    ViewModel* view() { return &m_view; }
    /// Null until the first peek().
    Picture* preview() { return m_previewFeed ? &m_preview : nullptr; }

    /// To just before the next (1) or the previous (-1) marker, or else to that end.
    Q_INVOKABLE void jump(int direction);
    /// Pauses at the next (1) or the previous (-1) move of the seat that is on show.
    Q_INVOKABLE void stepMove(int direction);
    /// Plays only the highlights, through the director's camera, or goes back to playing everything.
    Q_INVOKABLE void switchHighlights();
    Q_INVOKABLE void switchSearch();
    /// Shows a tick in the preview.
    Q_INVOKABLE void peek(int tick);
    /// From the director through each player's camera to the free one, and back.
    Q_INVOKABLE void nextCamera();

Q_SIGNALS:
    void changed();
    void previewOpened();
    void trouble(const QString& message);

private:
    void readTimeline();
    void keepToHighlights();
    void showHighlight(const Excerpt& highlight);
    void requestFrames();
    void advance(float elapsed);
    void draw(Picture& picture, Feed& feed, float elapsed);
    void followScene();
    void noteEnd(Tick last, const std::string& damage);

    Services& m_services;
    QString m_path;
    Replay m_replay;
    ReplayFeed m_feed{m_replay};
    Picture m_picture;
    std::optional<ReplayFeed> m_previewFeed;
    Picture m_preview;
    Transport m_transport;
    MarkersModel m_markers;
    MomentModel m_moment{m_replay, m_markers, m_transport};
    StatisticsModel m_statistics{m_markers};
    Comparison m_comparison{m_replay, m_markers};
    SearchRerun m_searches{m_replay};
    RowsModel<RecentInputs> m_inputs;
    std::vector<Excerpt> m_highlights; ///< Empty unless only they are played.
    ViewModel m_view;
    Soundtrack m_soundtrack;
    HudModel m_hud;
    QString m_damage;

    int m_seat = kNoSeat;
    int m_filteredSeat = kNoSeat; ///< The last that the markers were told of.
    bool m_isDirected = false;
    bool m_lightsOn = false;
    bool m_showsInputs = false;
    bool m_isShown = false;
    bool m_hasJumped = true;
    std::optional<Tick> m_peek; ///< Waits for the next frame.
    float m_settling = 0;       ///< Seconds for which cameras and effects may still move.
    Job m_timelineJob;
};

} // namespace coil
