#include "app/desktop/led/led_model.h"

#include "app/base/logging.h"
#include "app/desktop/forms/words.h"
#include "app/game/level_fit.h"
#include "app/storage/rig_store.h"

namespace coil {
namespace {

constexpr std::chrono::milliseconds kReadingInterval(500);

} // namespace

LedModel::LedModel(Services& services)
    : m_services(services),
      m_pads(m_output, services.pads),
      m_userRig(m_output, led::userRigFile()),
      m_preview(m_output, services.clock) {
    connect(&m_output, &led::Output::stateChanged, this, &LedModel::followState, Qt::QueuedConnection);
    connect(&m_output, &led::Output::rigChanged, this, &LedModel::readStatus);
    connect(&m_reading, &QTimer::timeout, this, &LedModel::readStatus);
    connect(&m_source, &LedSource::shown, &m_preview, &LedPreview::invalidate);
    connect(&m_userRig, &UserRig::trouble, this, &LedModel::trouble);
    connect(&m_calibration, &Calibration::trouble, this, &LedModel::trouble);
    connect(&m_userRig, &UserRig::changed, this, [this] { setProblem({}); });
    connect(&m_userRig, &UserRig::changed, this, &LedModel::rigChanged);
}

void LedModel::open() {
    if (!m_plugins.failures().empty())
        Q_EMIT trouble(shownLines(m_plugins.failures()).join('\n'));
    m_userRig.load();
}

void LedModel::setShown(bool shown) {
    m_isShown = shown;
    m_preview.picture().setReducedMotion(m_services.preferences.reducedMotion);
    m_preview.setShown(shown);
    m_source.setActive(shown || isStarted());
    if (shown) {
        m_reading.start(kReadingInterval);
        readStatus();
    } else {
        m_reading.stop();
        m_calibration.cancel();
        m_source.setPattern(LedSource::kNoPattern);
    }
    Q_EMIT shownChanged();
}

void LedModel::start() {
    attempt([this] {
        m_output.setRig(m_userRig.rig());
        m_output.start();
    });
    followState();
}

void LedModel::stop() {
    m_calibration.cancel();
    dropRequest();
    m_output.stop();
    m_userRig.set(m_userRig.rig()); // An edit that a running output refused may suit it now.
    followState();
}

void LedModel::calibrate() {
    if (!isStarted())
        start();
    if (isStarted())
        attempt([this] { m_calibration.start(); });
}

void LedModel::setBrightness(double brightness) {
    m_userRig.edit([brightness](led::Rig& rig) { rig.brightness = qRound(brightness * 100); });
}

void LedModel::openRig(const QString& path) {
    attempt([&] {
        led::Rig rig = led::openRig(path);
        stop(); // It may name other destinations.
        m_userRig.replace(std::move(rig));
    });
}

void LedModel::saveCopy(const QString& path) {
    m_userRig.saveCopy(path, m_output.rig());
}

bool LedModel::showsMatches() const {
    return isStarted() &&
           (m_source.kind() == LedSource::Kind::Automatic || m_source.kind() == LedSource::Kind::Match);
}

std::optional<Surface> LedModel::surfaceFor(const MatchRequest& request) const {
    return led::surfaceToOffer(request.options.surface.value_or(request.level.surface), m_output.rig());
}

void LedModel::fit(MatchRequest request) {
    request.rig = m_output.rig();
    if (!surfaceFor(request)) {
        Q_EMIT playRequested(request);
        return;
    }
    m_waiting = std::move(request);
    Q_EMIT sizeMismatchChanged();
}

QString LedModel::sizeMismatch() const {
    if (!m_waiting)
        return {};
    const Surface& leds = m_output.surface();
    if (!m_output.rig().isCube)
        return tr("This level is a cube, so your matrix can only show its net. The same mode can be played "
                  "on a "
                  "generated map of %1×%2 that wraps round.")
            .arg(leds.faceWidth())
            .arg(leds.faceHeight());
    return tr("This level's faces are %1 cells wide and your cube's are %2 LEDs, so its picture must be "
              "resampled. "
              "The same mode can be played on a generated map with one cell for each LED.")
        .arg(m_waiting->options.surface.value_or(m_waiting->level.surface).faceWidth())
        .arg(leds.faceWidth());
}

void LedModel::resolve(bool atRigSize) {
    if (!m_waiting)
        return;
    MatchRequest request = std::move(*m_waiting);
    dropRequest();
    if (const auto surface = surfaceFor(request); surface && atRigSize) {
        request.options.surface = surface;
        request.step.reset();
        led::nameAsGenerated(request.level);
    }
    Q_EMIT playRequested(request);
}

void LedModel::dropRequest() {
    m_waiting.reset();
    Q_EMIT sizeMismatchChanged();
}

void LedModel::attempt(const std::function<void()>& action) {
    setProblem({});
    try {
        action();
    } catch (const Refusal& refusal) {
        setProblem(shownSentence(refusal.what()));
    }
}

void LedModel::setProblem(const QString& problem) {
    m_problem = problem;
    Q_EMIT problemChanged();
}

/// A stream that cannot go on is ended, so that Connect starts it afresh.
void LedModel::followState() {
    readStatus();
    qCDebug(ledLog) << "The output's state changed:" << m_status.details;
    if (m_output.status().state >= led::State::Dismissed) {
        const QString cause = m_status.details;
        stop();
        setProblem(cause);
        if (!m_isShown)
            Q_EMIT trouble(tr("The LEDs were disconnected. %1").arg(cause));
    }
    m_source.setActive(m_isShown || isStarted());
    m_services.clock.setRunsUnseen(isStarted());
    Q_EMIT startedChanged();
}

void LedModel::readStatus() {
    if (const LedStatus status = LedStatus::of(m_output); std::exchange(m_status, status) != status)
        Q_EMIT statusChanged();
}

} // namespace coil
