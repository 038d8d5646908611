#include "app/desktop/sound/speaker.h"

namespace coil {
namespace {

using namespace std::chrono_literals;

/// A sound that has waited this long for the device no longer belongs to what is on the screen.
constexpr auto kStaleAfter = 300ms;
constexpr auto kRetryAfter = 5s;
constexpr float kClearlyLouder = 1.4F; // 3 dB

} // namespace

Speaker::Speaker(QObject* parent, std::chrono::milliseconds restAfter) : QObject(parent) {
    m_restTimer.setSingleShot(true);
    m_restTimer.setInterval(restAfter);
    connect(&m_restTimer, &QTimer::timeout, this, [this] { m_worker.post([this] { m_mixer.close(); }); });
    m_musicTimer.setSingleShot(true);
    connect(&m_musicTimer, &QTimer::timeout, this, [this] {
        m_music = {};
        m_worker.post([this] { m_mixer.stopMusic(); });
    });
}

void Speaker::start() {
    m_started = true;
    m_restTimer.start();
    m_worker.post([this] {
        openDevice();
        m_worker.report([this] { Q_EMIT started(); });
    });
}

void Speaker::play(const Sound& sound, float pan, float gain, int step) {
    const float amplitude =
        qBound(0.0F, gain, 1.0F) *
        m_volumes.amplitudeOf(sound.isOfInterface ? m_volumes.interface : m_volumes.effects);
    Recent& recent = m_recent[&sound];
    const float threshold = recent.masksUntil.hasExpired() ? 0 : recent.amplitude * kClearlyLouder;
    if (!m_started || amplitude <= threshold)
        return;
    // Long enough to hear two sounds as two, and for only a few copies of one to overlap.
    recent = {QDeadlineTimer(std::max(40, lengthMs(sound) / 8)), amplitude};
    m_restTimer.start();
    m_worker.post([=, this, &sound, fresh = QDeadlineTimer(kStaleAfter)] {
        openDevice();
        if (!fresh.hasExpired())
            m_mixer.play(sound, qBound(0, step, kTopStep), qBound(-1.0F, pan, 1.0F), amplitude);
    });
}

void Speaker::playMusic(const MusicPiece& piece, int intensity, std::chrono::milliseconds duration) {
    if (!m_started)
        return;
    m_restTimer.start();
    m_musicTimer.start(duration);
    const Music music{&piece, intensity, m_volumes.amplitudeOf(m_volumes.music)};
    if (std::exchange(m_music, music) == music)
        return;
    m_worker.post(
        [this, music] {
            openDevice();
            if (music.amplitude > 0)
                m_mixer.playMusic(*music.piece, music.intensity, music.amplitude);
            else
                m_mixer.stopMusic();
        },
        [this](const QString& file) {
            setProblem(tr("There is no music, because its instruments are missing: %1").arg(file));
        });
}

void Speaker::openDevice() {
    if (m_mixer.isOpen() || !m_nextTry.hasExpired())
        return;
    QString problem;
    if (const std::optional<QString> reason = m_mixer.open()) {
        problem = tr("No sound device could be opened (%1). Check the system's sound settings.").arg(*reason);
        m_nextTry.setRemainingTime(kRetryAfter);
    }
    m_worker.report([this, problem] { setProblem(problem); });
}

void Speaker::setProblem(const QString& problem) {
    if (std::exchange(m_problem, problem) != problem)
        Q_EMIT problemChanged();
}

} // namespace coil
