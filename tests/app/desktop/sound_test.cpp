#include "app/desktop/sound/speaker.h"
#include "core/look/cues.h"

#include <QFile>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

#include <SDL.h>

#include <complex>
#include <numbers>
#include <set>
#include <span>

using namespace coil;
using namespace std::chrono_literals;

namespace {

using Samples = std::vector<float>;

struct Recording {
    Samples left;
    Samples right;
};

float peakOf(std::span<const float> samples) {
    float peak = 0;
    for (const float sample : samples)
        peak = std::max(peak, std::abs(sample));
    return peak;
}

/// The strongest note from C4 to C8, in semitones above C4.
int pitchOf(const Samples& samples) {
    std::array<double, 49> strengths{};
    for (int semitone = 0; semitone < std::ssize(strengths); ++semitone) {
        const double hertz = 440 * std::exp2((semitone - 9) / 12.0);
        const std::complex turn = std::polar(1.0, 2 * std::numbers::pi * hertz / kSampleRate);
        std::complex<double> sum;
        for (const double sample : samples)
            sum = sum * turn + sample;
        strengths[semitone] = std::abs(sum);
    }
    return std::ranges::max_element(strengths) - strengths.begin();
}

const Sound& mealSound() {
    return *lookOf(change::Effect{Cue::Ate}).sound;
}

std::set<const Sound*> allSounds() {
    using namespace sounds;
    std::set all{&kCount, &kGo,   &kWin,   &kLose,     &kHeartbeat,
                 &kPause, &kJoin, &kLeave, &kMenuMove, &kMenuAccept};
    for (int cue = 0; cue < static_cast<int>(Cue::Count); ++cue)
        for (int value = 0; value < static_cast<int>(Figure::Count); ++value)
            for (const bool isPerson : {false, true})
                all.insert(lookOf({static_cast<Cue>(cue), 0, value}, {}, isPerson).sound);
    all.erase(nullptr);
    return all;
}

bool start(Speaker& speaker) {
    QSignalSpy started(&speaker, &Speaker::started);
    speaker.start();
    return started.wait(60'000);
}

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::optional<Speaker> m_speaker;

    QString output() const { return m_folder.filePath("output.raw"); }
    qint64 written() const { return QFileInfo(output()).size(); }
    static constexpr qint64 kFrameBytes = 2 * sizeof(float);

    /// The next half second that SDL's disk driver writes.
    Recording record(const std::function<void()>& action) {
        const qint64 begin = written();
        action();
        QTest::qWait(50);
        const qint64 end = written() + kFrameBytes * kSampleRate / 2;
        if (!QTest::qWaitFor([&] { return written() >= end; }))
            qFatal("Nothing reaches the sound device.");
        return recordedFrom(begin);
    }
    Recording recordedFrom(qint64 begin) const {
        QFile file(output());
        if (!file.open(QIODevice::ReadOnly))
            return {};
        file.seek(begin);
        Recording recording;
        for (std::array<float, 2> frame{};
             file.read(reinterpret_cast<char*>(frame.data()), kFrameBytes) == kFrameBytes;) {
            recording.left.push_back(frame[0]);
            recording.right.push_back(frame[1]);
        }
        return recording;
    }
    float peakOfPlaying(const Sound& sound) {
        return peakOf(record([&] { m_speaker->play(sound); }).left);
    }

private Q_SLOTS:
    void init() {
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", output().toLocal8Bit());
        qputenv("SDL_DISKAUDIODELAY", "2"); // ms a buffer: five times real speed
        m_speaker.emplace();
    }
    void cleanup() { m_speaker.reset(); }

    void everyEffectIsAudibleAndNeitherClicksNorClips() {
        for (const Sound* sound : allSounds()) {
            const Samples samples = synthesise(*sound);
            const float peak = peakOf(samples);
            QVERIFY2(peak > 0.05 && peak < 0.6,
                     qPrintable(QString("%1 ms: %2").arg(lengthMs(*sound)).arg(peak)));
            QVERIFY(peakOf(std::span(samples).first(4)) < peak / 100);
            QVERIFY(peakOf(std::span(samples).last(4)) < peak / 100);
            for (std::size_t i = 1; i < samples.size(); ++i)
                QVERIFY(std::abs(samples[i] - samples[i - 1]) < peak / 2);
        }
    }

    void aStreakClimbsThePentatonicScale() {
        QList<int> pitches;
        for (int step = 0; step <= kTopStep; ++step)
            pitches.append(pitchOf(synthesise(mealSound(), step)));
        QCOMPARE(pitches, QList<int>({7, 9, 12, 14, 16, 19, 21, 24, 26, 28, 31}));
    }

    void soundComesOutAtItsPitchAndOnItsSide() {
        QVERIFY(start(*m_speaker));
        QCOMPARE(m_speaker->problem(), "");
        const Recording recording = record([&] { m_speaker->play(mealSound(), -1, 1, 2); });
        QVERIFY(peakOf(recording.left) > 0.1);
        QVERIFY(peakOf(recording.right) < peakOf(recording.left) / 3);
        QCOMPARE(pitchOf(recording.left), 12);
    }

    void eachVolumeSilencesItsOwnSounds() {
        QVERIFY(start(*m_speaker));
        m_speaker->setVolumes({.master = 0});
        QCOMPARE(peakOfPlaying(mealSound()) + peakOfPlaying(sounds::kMenuMove), 0);
        m_speaker->setVolumes({.effects = 0});
        QCOMPARE(peakOfPlaying(mealSound()), 0);
        QVERIFY(peakOfPlaying(sounds::kMenuMove) > 0.05);
        m_speaker->setVolumes({.interface = 0});
        QCOMPARE(peakOfPlaying(sounds::kMenuMove), 0);
        const float full = peakOfPlaying(mealSound());
        m_speaker->setVolumes({.master = 0.5});
        QCOMPARE(std::lround(100 * peakOfPlaying(mealSound()) / full), 25);
    }

    void musicHasItsOwnVolumeAndEndsWhenNobodyAsksForMore() {
        QVERIFY(start(*m_speaker));
        const auto peakOfMusic = [this] {
            return peakOf(record([this] { m_speaker->playMusic(musicOf(Theme::Lawn), 0); }).left);
        };
        m_speaker->setVolumes({.music = 0});
        QCOMPARE(peakOfMusic(), 0);
        QVERIFY(peakOfPlaying(mealSound()) > 0.05);
        m_speaker->setVolumes({.effects = 0});
        QTRY_VERIFY(peakOfMusic() > 0.05);
        QTRY_VERIFY(peakOf(record([] {}).left) < 0.001);
    }

    void aPieceRepeatsWithoutAGapOrAClick() {
        constexpr int flute = 73;
        const MusicPiece piece{480, "A", {{"cc", "c e"}}, {{flute, 60, 90}}}; // one second
        MusicPlayer player;
        player.play(piece, 0, 1);
        Samples stereo(2 * 2 * kSampleRate);
        player.render(stereo);
        const auto leftAround = [&stereo](double seconds) {
            Samples left;
            for (int frame = -kSampleRate / 10; frame < kSampleRate / 10; ++frame)
                left.push_back(stereo[2 * (std::lround(seconds * kSampleRate) + frame)]);
            return left;
        };
        QCOMPARE(pitchOf(leftAround(0.8)) % 12, 4);
        QCOMPARE(pitchOf(leftAround(1.3)) % 12, 0);
        const Samples seam = leftAround(1);
        const float peak = peakOf(seam);
        for (std::size_t i = 0; i + 480 < seam.size(); ++i) {
            QVERIFY(std::abs(seam[i + 1] - seam[i]) < peak / 4);
            QVERIFY(peakOf(std::span(seam).subspan(i, 480)) > peak / 10);
        }
    }

    void aFloodIsThinnedOutButALouderSoundGetsThrough() {
        QVERIFY(start(*m_speaker));
        const float single = peakOfPlaying(sounds::kCount);
        const Recording flood = record([&] {
            for (int i = 0; i < 1000; ++i)
                m_speaker->play(sounds::kCount, 0, 0.05F);
        });
        QVERIFY(peakOf(flood.left) > 0 && peakOf(flood.left) < single / 8);
        const Recording louder = record([&] {
            m_speaker->play(sounds::kCount, 0, 0.05F);
            m_speaker->play(sounds::kCount);
        });
        QVERIFY(peakOf(louder.left) > single * 0.9);
    }

    void everythingAtOnceDoesNotClip() {
        QVERIFY(start(*m_speaker));
        // Each is synthesised on its first use, which would keep them from starting together.
        record([&] {
            for (const Sound* sound : allSounds()) {
                m_speaker->play(*sound, 0, 0.01F);
                QTest::qWait(20);
            }
        });
        const Recording recording = record([&] {
            for (const Sound* sound : allSounds())
                m_speaker->play(*sound);
        });
        QVERIFY(peakOf(recording.left) > 0.6 && peakOf(recording.left) < 1);
    }

    void anIdleSpeakerClosesTheDeviceAndOpensItAgainToPlay() {
        QVERIFY(start(m_speaker.emplace(nullptr, 300ms)));
        const auto closed = [] {
            constexpr SDL_AudioDeviceID firstDevice = 2;
            return SDL_GetAudioDeviceStatus(firstDevice) == SDL_AUDIO_STOPPED;
        };
        QTRY_VERIFY(closed());
        m_speaker->play(mealSound());
        QTRY_VERIFY(peakOf(recordedFrom(0).left) > 0.1);
        QTRY_VERIFY(closed());
        QVERIFY(QFile::remove(output()));
        m_speaker->playMusic(musicOf(Theme::Lawn), 0);
        QTRY_VERIFY(written() > 0);
    }

    void withoutADeviceThereIsSilenceAndAMessage_data() {
        QTest::addColumn<QByteArray>("variable");
        QTest::newRow("no driver") << QByteArray("SDL_AUDIODRIVER");
        QTest::newRow("no device") << QByteArray("SDL_DISKAUDIOFILE");
    }
    void withoutADeviceThereIsSilenceAndAMessage() {
        QFETCH(QByteArray, variable);
        qputenv(variable, m_folder.filePath("missing/missing").toLocal8Bit());
        const QSignalSpy changed(&*m_speaker, &Speaker::problemChanged);
        QVERIFY(start(*m_speaker));
        m_speaker->play(sounds::kWin);
        QVERIFY(m_speaker->problem().contains("No sound device"));
        QCOMPARE(changed.size(), 1);
    }
};

QTEST_GUILESS_MAIN(SoundTest)
#include "sound_test.moc"
