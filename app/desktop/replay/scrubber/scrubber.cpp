#include "app/desktop/replay/scrubber/scrubber.h"

#include "app/desktop/replay/wording.h"
#include "app/storage/built_in_words.h"
#include "core/scene/standings.h"

#include <QFileInfo>

namespace coil {
namespace {

constexpr float kSettlingSeconds = 1.5F;
/// A step back while it plays passes over the marker that it has only just been sent to.
constexpr Tick kJustPassed = kTicksPerSecond / 2;

} // namespace

Scrubber::Scrubber(const QString& path, Replay replay, Services& services)
    : m_services(services),
      m_path(path),
      m_replay(std::move(replay)),
      m_transport(m_feed.playback().firstTick(), m_feed.playback().lastTick()),
      m_markers(path, m_replay, services.notes),
      m_view(m_picture, services.preferences),
      m_soundtrack(services.speaker) {
    connect(&services.clock, &FrameClock::beat, this, &Scrubber::advance);
    connect(&m_picture, &Picture::frameWanted, &services.clock, &FrameClock::request);
    connect(&m_transport, &Transport::jumped, this, [this] { m_hasJumped = true; });
    connect(&m_transport, &Transport::moved, this, &Scrubber::requestFrames);
    connect(&m_transport, &Transport::changed, this, &Scrubber::requestFrames);
    connect(&m_view, &ViewModel::changed, this, &Scrubber::requestFrames);
    connect(this, &Scrubber::changed, this, [this] {
        if (std::exchange(m_filteredSeat, m_seat) != m_seat)
            m_markers.setSeat(m_seat);
        requestFrames();
    });
    connect(&m_markers, &MarkersModel::changed, this, &Scrubber::requestFrames);
    connect(&m_moment, &MomentModel::changed, this, &Scrubber::requestFrames);
    connect(&m_moment, &MomentModel::wayOutFound, this, [this](int seat) { setProperty("seat", seat); });
    connect(&m_comparison, &Comparison::changed, this, &Scrubber::requestFrames);
    connect(&m_comparison, &Comparison::trouble, this, &Scrubber::trouble);
    connect(&m_searches, &SearchRerun::caughtUp, this, &Scrubber::requestFrames);
    connect(&m_searches, &SearchRerun::failed, this, [this](const QString& cause) {
        switchSearch();
        Q_EMIT trouble(tr("The searches cannot be shown: %1.").arg(cause));
    });

    m_feed.jumpTo(m_transport.time());
    m_seat = mainSeatOf(m_feed.scene());
    m_isDirected = m_seat == kNoSeat;
    draw(m_picture, m_feed, 0);
    m_hud.open(m_feed, m_replay.summary().mode);
    m_view.open(std::nullopt);
    followScene();
    m_markers.setSeat(m_filteredSeat = m_seat);
    m_showsInputs = !isClip() && !m_feed.people().empty();
    m_moment.setCanSearch(!isClip() && std::ranges::any_of(m_feed.scene().entities(), [](const Entity& body) {
        return body.kind == Kind::Body && body.figure() == Figure::Snake;
    }));
    readTimeline();
}

/// What needs the rules comes second, since it takes longer.
void Scrubber::readTimeline() {
    const auto addRest = [this](Timeline timeline) {
        m_timelineJob.start([this, timeline = std::move(timeline)](const OnProgress& progress) mutable {
            addRerun(timeline, m_replay, progress);
            return [this, whole = std::make_shared<Timeline>(std::move(timeline))] {
                m_markers.setTimeline(std::move(*whole));
            };
        });
    };
    m_timelineJob.start([this, addRest](const OnProgress& progress) {
        const auto timeline = std::make_shared<Timeline>(timelineOf(m_replay, progress).value_or(Timeline{}));
        return [this, addRest, timeline] {
            noteEnd(timeline->lastTick, timeline->damage);
            m_markers.setTimeline(*timeline);
            addRest(std::move(*timeline));
        };
    });
}

bool Scrubber::isInLibrary() const {
    return isSameFile(QFileInfo(m_path).absolutePath(), folders::replays());
}

QString Scrubber::title() const {
    const QString& own = m_markers.notes().title;
    return own.isEmpty() ? levelTitle(m_replay.summary().levelName, m_replay.summary().mode).simplified()
                         : own;
}

QString Scrubber::details() const {
    const Summary& summary = m_replay.summary();
    QStringList details{wording::modeOf(summary), wording::dateOf(summary), wording::originOf(summary)};
    details.removeAll(QString());
    details.removeAll(title());
    if (summary.isClip)
        details.append(tr("Clip"));
    return details.join(" · ");
}

void Scrubber::jump(int direction) {
    const Tick from = m_transport.tick() - (direction < 0 && m_transport.direction() > 0 ? kJustPassed : 0);
    m_transport.seek(m_markers.nextLeadIn(from, direction)
                         .value_or(direction > 0 ? m_transport.last() : m_transport.first()));
}

void Scrubber::stepMove(int direction) {
    m_transport.pause();
    m_feed.jumpTo(m_transport.tick());
    m_feed.jumpToMove(std::max(m_seat == kNoSeat && m_isDirected ? m_view.directedSeat() : m_seat, 0),
                      direction);
    m_transport.seek(m_feed.playback().tick());
}

void Scrubber::switchHighlights() {
    if (playsHighlights() || m_markers.timeline().seats.empty()) {
        m_highlights.clear();
    } else {
        m_highlights = highlightsOf(m_markers.timeline());
        m_seat = kNoSeat;
        m_isDirected = true;
        m_transport.setProperty("loops", false);
        m_transport.setSpeed(1);
        showHighlight(m_highlights.front());
        m_transport.play(1);
    }
    Q_EMIT changed();
}

void Scrubber::keepToHighlights() {
    if (!playsHighlights() || m_transport.direction() < 0)
        return;
    const auto next = std::ranges::upper_bound(m_highlights, m_transport.time(), {}, &Excerpt::to);
    if (next == m_highlights.end()) {
        m_transport.pause();
        switchHighlights();
    } else if (m_transport.isMoving() && m_transport.time() < next->from) {
        showHighlight(*next);
    }
}

void Scrubber::showHighlight(const Excerpt& highlight) {
    m_transport.seek(highlight.from);
    m_view.setShot({highlight.seat, highlight.from, highlight.from});
}

void Scrubber::switchSearch() {
    m_view.switchSearch();
    m_searches.stop();
    Q_EMIT changed();
}

void Scrubber::peek(int tick) {
    m_peek = tick;
    m_services.clock.request();
}

void Scrubber::nextCamera() {
    if (m_seat == kNoSeat && !m_isDirected && !isSolo()) {
        m_isDirected = true;
    } else {
        m_seat = m_seat + 1 < m_feed.seatCount() ? m_seat + 1 : kNoSeat;
        m_isDirected = false;
    }
    Q_EMIT changed();
}

void Scrubber::requestFrames() {
    m_settling = kSettlingSeconds;
    m_services.clock.request();
}

void Scrubber::advance(float elapsed) {
    if (!m_isShown)
        return;
    if (m_peek) {
        const bool isFirst = !m_previewFeed;
        if (isFirst)
            m_previewFeed.emplace(m_replay);
        m_previewFeed->jumpTo(*std::exchange(m_peek, std::nullopt));
        draw(m_preview, *m_previewFeed, kSettlingSeconds);
        if (isFirst)
            Q_EMIT previewOpened();
    }

    m_transport.advance(elapsed);
    keepToHighlights();
    if (std::exchange(m_hasJumped, false))
        m_feed.jumpTo(m_transport.time());
    else
        m_feed.playTo(m_transport.time());
    if (m_transport.speed() <= Soundtrack::kFastestHeard)
        for (const change::Effect& effect : m_feed.effects())
            m_soundtrack.play(m_feed.scene(), effect);
    if (m_transport.isMoving() && m_transport.direction() * m_transport.speed() == 1)
        m_soundtrack.playMusic(m_feed.indexedScene());
    m_view.explain(showsSearch() ? m_searches.matchAt(m_feed.scene().tick()) : nullptr);
    m_picture.setMarkers(playsHighlights() ? Sprites() : m_moment.sprites());
    m_picture.setRacer(m_comparison.ghostAt(m_transport.time()));
    if (m_showsInputs)
        m_inputs.setRows(recentInputsAt(m_markers.timeline(), m_transport.tick(), m_seat));
    draw(m_picture, m_feed, elapsed);
    followScene();

    m_settling -= elapsed;
    if (m_settling > 0)
        m_services.clock.request();
}

void Scrubber::draw(Picture& picture, Feed& feed, float elapsed) {
    picture.setReducedMotion(m_services.preferences.reducedMotion);
    picture.setStill(&feed != &m_feed || !m_transport.isMoving());
    picture.setLightsOn(m_lightsOn);
    picture.draw(feed, elapsed);
}

void Scrubber::followScene() {
    m_hud.follow(m_feed);
    if (m_isDirected)
        m_view.direct(m_feed);
    noteEnd(m_feed.playback().lastTick(), m_feed.playback().damage());
}

void Scrubber::noteEnd(Tick last, const std::string& damage) {
    m_transport.endAt(last);
    if (damage.empty() || last > m_transport.last())
        return;
    const QString text = tr("Only the intact part plays: %1").arg(QString::fromStdString(damage));
    if (std::exchange(m_damage, text) != text)
        Q_EMIT changed();
}

} // namespace coil
