#include "app/desktop/replay/films/film_sound.h"

#include "app/desktop/play/soundtrack.h"
#include "app/game/replay_feed.h"
#include "core/base/refusal.h"

namespace coil {
namespace {

static_assert(kSampleRate == kFilmSampleRate);

/// Mixes what is played into samples, as fast as they are taken.
class OfflineMixer : public SoundOutput {
public:
    explicit OfflineMixer(const Volumes& volumes) : m_volumes(volumes) {
        try {
            m_music.emplace();
        } catch (const Refusal&) {
            m_music.reset();
        }
    }

    void play(const Sound& sound, float pan, float gain, int step) override {
        // Copies that start together would only be louder.
        if (std::exchange(m_startedAt[&sound], m_taken) == m_taken)
            return;
        std::vector<float>& mono = m_synthesised[{&sound, step}];
        if (mono.empty())
            mono = synthesise(sound, step);
        m_ahead.resize(std::max(m_ahead.size(), 2 * mono.size()));
        const float amplitude = gain * m_volumes.amplitudeOf(m_volumes.effects);
        for (std::size_t index = 0; index < 2 * mono.size(); ++index)
            m_ahead[index] += mono[index / 2] * amplitude * sideGain(index % 2 == 0 ? pan : -pan);
    }

    void playMusic(const MusicPiece& piece, int intensity) override {
        if (m_music)
            m_music->play(piece, intensity, m_volumes.amplitudeOf(m_volumes.music));
    }

    /// Left and right alternate.
    std::vector<float> take(std::size_t frames) {
        std::vector<float> stereo(2 * frames);
        if (m_music)
            m_music->render(stereo);
        m_ahead.resize(std::max(m_ahead.size(), stereo.size()));
        std::ranges::transform(stereo, m_ahead, stereo.begin(), std::plus());
        m_ahead.erase(m_ahead.begin(), m_ahead.begin() + std::ssize(stereo));
        roundOffPeaks(stereo);
        ++m_taken;
        return stereo;
    }

private:
    Volumes m_volumes;
    std::optional<MusicPlayer> m_music;
    std::map<std::pair<const Sound*, int>, std::vector<float>> m_synthesised;
    std::map<const Sound*, qint64> m_startedAt;
    std::vector<float> m_ahead; ///< The effects that have not been taken yet.
    qint64 m_taken = 1;
};

} // namespace

bool writeFilmSound(QFileDevice& file, const Replay& replay, const FilmPlan& plan, const Volumes& volumes,
                    const OnProgress& progress) {
    OfflineMixer mixer(volumes);
    Soundtrack soundtrack(mixer);
    ReplayFeed feed(replay);
    for (qint64 index = 0, count = plan.frameCount(); index < count; ++index) {
        if (!progress(1.0 * index / count))
            return false;
        const FilmPlan::Frame frame = plan.frameAt(index);
        frame.opens ? feed.jumpTo(frame.time) : feed.playTo(frame.time);
        if (plan.speed <= Soundtrack::kFastestHeard)
            for (const change::Effect& effect : feed.effects())
                soundtrack.play(feed.scene(), effect);
        soundtrack.playMusic(feed.indexedScene());
        feed.markShown();
        const std::vector<float> stereo = mixer.take(kSampleRate / plan.shape.framesPerSecond);
        if (file.write(reinterpret_cast<const char*>(stereo.data()), std::span(stereo).size_bytes()) < 0 ||
            !file.flush())
            throw Refusal("the sound could not be written: " + file.errorString().toStdString());
    }
    return true;
}

} // namespace coil
