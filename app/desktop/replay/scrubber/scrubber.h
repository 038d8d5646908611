#pragma once

#include "app/desktop/job.h"
#include "app/desktop/play/hud_model.h"
#include "app/desktop/play/soundtrack.h"
#include "app/desktop/play/view_model.h"
#include "app/desktop/replay/scrubber/markers_model.h"
#include "app/desktop/replay/scrubber/transport.h"
#include "app/desktop/services.h"
#include "app/game/replay_feed.h"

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
    Q_PROPERTY(bool isSolo READ isSolo CONSTANT)
    Q_PROPERTY(bool isDark READ isDark CONSTANT)
    Q_PROPERTY(int seat MEMBER m_seat NOTIFY changed)
    /// The director chooses whom to show. It counts only while no seat is chosen.
    Q_PROPERTY(bool directed MEMBER m_isDirected NOTIFY changed)
    Q_PROPERTY(bool lightsOn MEMBER m_lightsOn NOTIFY changed)
    Q_PROPERTY(bool shown MEMBER m_isShown NOTIFY changed)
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
    bool isSolo() const { return m_replay.summary().players.size() == 1; }
    bool isDark() { return m_feed.scene().stage()[Field::Light] > 0; }
    /// Whom the camera follows, or kNoSeat while it is free or directed.
    int seat() const { return m_seat; }
    HudModel* hud() { return &m_hud; }
    Transport* transport() { return &m_transport; }
    MarkersModel* markers() { return &m_markers; }
    ViewModel* view() { return &m_view; }
    /// Null until the first peek().
    Picture* preview() { return m_previewFeed ? &m_preview : nullptr; }

    /// To just before the next (1) or the previous (-1) marker, or else to that end.
    Q_INVOKABLE void jump(int direction);
    /// Shows a tick in the preview.
    Q_INVOKABLE void peek(int tick);
    /// From the director through each player's camera to the free one, and back.
    Q_INVOKABLE void nextCamera();

    /// For a film: until endFilm(), the picture moves only by showFrame(), and in silence.
    void beginFilm();
    void showFrame(double time, float elapsed);
    void endFilm();

Q_SIGNALS:
    void changed();
    void previewOpened();

private:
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
    ViewModel m_view;
    Soundtrack m_soundtrack;
    HudModel m_hud;
    QString m_damage;

    int m_seat = kNoSeat;
    bool m_isDirected = false;
    bool m_lightsOn = false;
    bool m_isShown = false;
    bool m_isFilming = false;
    bool m_hasJumped = true;
    std::optional<Tick> m_peek; ///< Waits for the next frame.
    float m_settling = 0;       ///< Seconds for which cameras and effects may still move.
    Job m_timelineJob;
};

} // namespace coil
