#include "app/desktop/led/led_source.h"

#include "app/desktop/forms/words.h"
#include "app/storage/built_in_words.h"
#include "hardware/calibration/patterns.h"
#include "hardware/rig/power.h"

#include <QRandomGenerator>

namespace coil {
namespace {

/// Of a longer gap between two frames, only this much is played.
constexpr std::chrono::nanoseconds kLongestGap = std::chrono::seconds(1);

} // namespace

LedSource::LedSource(led::Output& output) : m_output(output) {
    m_clock.start();
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_frameTimer, &QTimer::timeout, this, &LedSource::show);
    connect(&output, &led::Output::rigChanged, this, &LedSource::followRig);
}

void LedSource::setCandidates(Candidates candidates) {
    m_candidates = std::move(candidates);
    restartDrawing();
}

void LedSource::setActive(bool active) {
    if (std::exchange(m_isActive, active) != active)
        restartDrawing();
}

void LedSource::setProbe(std::span<const Rgb> pixels) {
    m_probe.assign(pixels.begin(), pixels.end());
    restartDrawing();
}

void LedSource::setKind(Kind kind) {
    m_kind = kind;
    setPattern(kNoPattern);
}

void LedSource::setPattern(int pattern) {
    m_pattern = pattern;
    restartDrawing();
}

QStringList LedSource::patterns() {
    return shownNames(led::kPatterns);
}

QString LedSource::caption() const {
    if (m_pattern != kNoPattern)
        return shownHelp(led::kPatterns.at(m_pattern).whenRight);
    const bool isThere = pictureOf(shownKind()) != nullptr;
    switch (shownKind()) {
    case Kind::Match: return isThere ? tr("The match") : tr("Dark until you start a match in Play");
    case Kind::Replay:
        return isThere ? tr("The replay under the scrubber") : tr("Dark until you open a replay");
    case Kind::Level: return isThere ? tr("The level in the editor") : tr("Dark until you open the editor");
    default: return m_botsCaption;
    }
}

void LedSource::skip() {
    try {
        if (m_playlist)
            m_playlist->skip();
    } catch (const Refusal&) { // The next frame starts the playlist afresh, and tells if it cannot.
        m_playlist.reset();
    }
}

LedSource::Kind LedSource::shownKind() const {
    if (m_kind != Kind::Automatic)
        return m_kind;
    return pictureOf(Kind::Match)             ? Kind::Match
           : pictureOf(m_candidates.workedOn) ? m_candidates.workedOn
                                              : Kind::Bots;
}

Picture* LedSource::pictureOf(Kind kind) const {
    switch (kind) {
    case Kind::Match: return m_candidates.match;
    case Kind::Replay: return m_candidates.replay;
    case Kind::Level: return m_candidates.level;
    default: return nullptr;
    }
}

void LedSource::followRig() {
    const led::Rig& rig = m_output.rig();
    if (rig.surface() != m_playlistRig.surface() || rig.litCells() != m_playlistRig.litCells())
        m_playlist.reset();
    restartDrawing();
}

void LedSource::restartDrawing() {
    disconnect(m_drawings);
    m_frameTimer.stop();
    if (m_isActive) {
        if (m_probe.empty() && (m_pattern != kNoPattern || playsBots()))
            m_frameTimer.start(std::chrono::milliseconds(std::chrono::seconds(1)) / m_output.rig().fps);
        else if (const Picture* picture = pictureOf(shownKind()))
            m_drawings = connect(picture, &Picture::drawn, this, &LedSource::show);
        m_playedUntil = m_clock.nsecsElapsed();
        show();
    }
    Q_EMIT changed();
}

void LedSource::show() {
    std::span<const Rgb> pixels = draw();
    if (pixels.empty()) {
        m_pixels.assign(m_output.surface().cellCount(), {});
        pixels = m_pixels;
    }
    m_output.show(pixels, !m_probe.empty() || m_pattern != kNoPattern ? led::kSafeAmps : 0);
    Q_EMIT shown();
}

/// Empty for dark.
std::span<const Rgb> LedSource::draw() {
    const Surface& leds = m_output.surface();
    if (!m_probe.empty())
        return m_probe;
    if (m_pattern != kNoPattern) {
        const auto now = static_cast<Tick>(m_clock.elapsed() * kTicksPerSecond / 1000);
        led::drawPattern(led::kPatterns.at(m_pattern).pattern, leds, now, m_pixels);
        return m_pixels;
    }
    if (playsBots())
        return drawBots();
    const Picture* picture = pictureOf(shownKind());
    if (!picture || !picture->scene())
        return {};
    const std::span<const Rgb> frame = picture->frame().pixels();
    return shownKind() == Kind::Level ? m_fitting.fit(leds, picture->surface(), frame, m_candidates.brush())
                                      : m_fitting.fit(leds, picture->scene()->scene(), frame);
}

std::span<const Rgb> LedSource::drawBots() {
    const qint64 now = m_clock.nsecsElapsed();
    const std::chrono::nanoseconds gap(now - std::exchange(m_playedUntil, now));
    const auto setCaption = [this](const QString& caption) {
        if (std::exchange(m_botsCaption, caption) != caption)
            Q_EMIT changed();
    };
    try {
        if (!m_playlist) {
            m_playlistRig = m_output.rig();
            m_playlist.emplace(m_playlistRig, led::Playlist::levelsFor(m_playlistRig),
                               QRandomGenerator::global()->generate());
        }
        m_playlist->advance(std::min(gap, kLongestGap));
        setCaption(tr("Bots play %1").arg(levelTitle(m_playlist->level())));
        return m_fitting.fit(m_output.surface(), m_playlist->scene(), m_playlist->frame().pixels());
    } catch (const Refusal& refusal) {
        m_playlist.reset();
        m_frameTimer.stop();
        setCaption(shownSentence(refusal.what()));
        return {};
    }
}

} // namespace coil
