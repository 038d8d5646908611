#include "app/desktop/replay/films/film_scene.h"

#include "app/desktop/replay/films/offscreen_window.h"
#include "app/desktop/replay/scrubber/scrubber.h"
#include "app/game/moment_words.h"

#include <QQmlComponent>

namespace coil {
namespace {

/// Long enough for a camera to arrive at the first frame of an excerpt.
constexpr float kArrivalSeconds = 5;
constexpr Tick kCaptionTicks = ticksIn(2500);

} // namespace

FilmScene::FilmScene(Scrubber& scrubber, Preferences& preferences, int seat, const FilmPlan& plan,
                     QQmlEngine& engine)
    : m_feed(scrubber.replay()),
      m_view(m_picture, preferences),
      m_title(scrubber.title()),
      m_showsLeds(preferences.ledLook),
      m_seat(seat),
      m_frameSeconds(1.0F / plan.shape.framesPerSecond) {
    const Timeline& timeline = scrubber.markers()->timeline();
    for (const ReplayMoment& moment : timeline.moments)
        m_captions[moment.tick] = momentText(timeline, m_feed.roster(), moment);
    m_picture.setFilmed(true);
    m_picture.setLightsOn(scrubber.areLightsOn());
    m_feed.jumpTo(plan.excerpts.front().from);
    m_picture.draw(m_feed, 0);
    m_hud.open(m_feed, scrubber.replay().summary().mode);
    m_view.open(scrubber.view()->view());

    QQmlComponent frame(&engine, QUrl("qrc:/Coil/FilmFrame.qml"));
    m_window = std::make_unique<OffscreenWindow>(
        std::unique_ptr<QQuickItem>(qobject_cast<QQuickItem*>(
            frame.createWithInitialProperties({{"film", QVariant::fromValue(this)}}))),
        QSize(plan.shape.width, plan.shape.height));
    show(kArrivalSeconds);
    Q_EMIT opened();
}

FilmScene::~FilmScene() = default;

QImage FilmScene::draw(const FilmPlan::Frame& frame) {
    if (frame.opens) {
        m_feed.jumpTo(frame.time);
        m_view.setShot({frame.opens->seat, frame.opens->from, frame.opens->from});
        show(kArrivalSeconds);
    }
    m_feed.playTo(frame.time);
    show(frame.opens ? kArrivalSeconds : m_frameSeconds);
    return m_window->draw();
}

void FilmScene::show(float elapsed) {
    const Tick tick = m_feed.scene().tick();
    const auto after = m_captions.upper_bound(tick);
    const bool isTold = after != m_captions.begin() && tick - std::prev(after)->first < kCaptionTicks;
    m_caption = isTold ? std::prev(after)->second : QString();
    m_hud.follow(m_feed);
    m_view.direct(m_feed);
    Q_EMIT changed();
    m_picture.draw(m_feed, elapsed);
}

} // namespace coil
