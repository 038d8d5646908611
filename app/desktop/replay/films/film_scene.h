#pragma once

#include "app/desktop/play/hud_model.h"
#include "app/desktop/play/view_model.h"
#include "app/desktop/replay/films/film_plan.h"
#include "app/game/replay_feed.h"

namespace coil {

class OffscreenWindow;
class Scrubber;

/// What `FilmFrame.qml` shows: a replay with a playhead, camera and HUD of its own, so that the scrubber
/// stays free.
class FilmScene : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The exporter makes them")
    Q_PROPERTY(coil::ViewModel* view READ view CONSTANT)
    Q_PROPERTY(coil::HudModel* hud READ hud CONSTANT)
    Q_PROPERTY(QString title MEMBER m_title CONSTANT)
    Q_PROPERTY(bool showsLeds MEMBER m_showsLeds CONSTANT)
    /// Whom the camera follows, or kNoSeat.
    Q_PROPERTY(int seat READ seat NOTIFY changed)
    /// What has just happened.
    Q_PROPERTY(QString caption MEMBER m_caption NOTIFY changed)

public:
    /// It takes its view and settings from the scrubber, and does not need that afterwards. It follows a
    /// seat, or else the director. Throws Refusal.
    FilmScene(Scrubber& scrubber, Preferences& preferences, int seat, const FilmPlan& plan,
              QQmlEngine& engine);
    ~FilmScene() override;

    ViewModel* view() { return &m_view; }
    HudModel* hud() { return &m_hud; }
    int seat() const { return m_seat == kNoSeat ? m_view.directedSeat() : m_seat; }

    /// Frames must come in order.
    QImage draw(const FilmPlan::Frame& frame);

Q_SIGNALS:
    void changed();
    /// The camera has its size and its first subject.
    void opened();

private:
    void show(float elapsed);

    ReplayFeed m_feed;
    Picture m_picture;
    ViewModel m_view;
    HudModel m_hud;
    QString m_title;
    bool m_showsLeds;
    int m_seat;
    float m_frameSeconds;
    std::map<Tick, QString> m_captions;
    QString m_caption;
    std::unique_ptr<OffscreenWindow> m_window;
};

} // namespace coil
