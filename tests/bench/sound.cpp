#include "app/base/thread_time.h"
#include "app/desktop/play/soundtrack.h"
#include "app/desktop/settings/preferences.h"
#include "app/game/live_match.h"
#include "app/storage/level_library.h"
#include "tests/bench/report.h"
#include "tests/support/drawn.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace coil;
using bench::Report;

namespace {

using Samples = std::vector<float>; // left and right alternate
constexpr int kSamplesPerSecond = 2 * kSampleRate;

/// By ffmpeg's ebur128.
double lufsOf(const Samples& samples) {
    QProcess ffmpeg;
    ffmpeg.start("ffmpeg",
                 QString("-nostats -f f32le -ar %1 -ac 2 -i - -af ebur128=framelog=verbose -f null -")
                     .arg(kSampleRate)
                     .split(' '));
    ffmpeg.write(reinterpret_cast<const char*>(samples.data()), std::ssize(samples) * qint64{sizeof(float)});
    ffmpeg.closeWriteChannel();
    ffmpeg.waitForFinished(-1);
    return QRegularExpression(R"(I:\s+(\S+) LUFS)")
        .match(ffmpeg.readAllStandardError())
        .captured(1)
        .toDouble();
}

float peakOf(std::span<const float> samples) {
    return std::abs(std::ranges::max(samples, {}, [](float sample) { return std::abs(sample); }));
}

/// A twentieth of a second is silent if it stays under -50 dB.
double percentSilent(std::span<const float> samples) {
    constexpr std::size_t window = kSamplesPerSecond / 20;
    int silent = 0;
    for (std::size_t start = 0; start + window <= samples.size(); start += window)
        silent += peakOf(samples.subspan(start, window)) < 0.00316;
    return 100.0 * silent * window / samples.size();
}

void judge(Report& report, const std::string& name, const Samples& samples) {
    const double lufs = lufsOf(samples);
    report.atLeast(name + ": loudness", lufs, -23, "LUFS");
    report.atMost(name + ": loudness", lufs, -16, "LUFS");
    report.atMost(name + ": silent", percentSilent(samples), 10, "%");
    report.atMost(name + ": peak", peakOf(samples), 0.99, "of full scale");
}

/// The whole piece alone, and on into its repeat.
void measurePiece(Report& report, const std::string& name, const MusicPiece& piece, float amplitude) {
    const int seconds = (barsOf(piece) + 1) * 4 * 60 / piece.beatsPerMinute;
    for (const int intensity : {0, kTopIntensity}) {
        const std::string what = name + ", music at intensity " + std::to_string(intensity);
        Samples samples(seconds * kSamplesPerSecond);
        const double before = threadSeconds();
        MusicPlayer player;
        player.play(piece, intensity, amplitude);
        player.render(samples);
        report.atMost(what + ": work", 100 * (threadSeconds() - before) / seconds, 5, "% of a core");
        judge(report, what, samples);
    }
}

/// What SDL's disk driver writes while bots play.
Samples recordMatch(const Level& level, const Volumes& volumes, const QString& path) {
    constexpr std::chrono::milliseconds kFrame(16);
    qputenv("SDL_AUDIODRIVER", "disk");
    qputenv("SDL_DISKAUDIOFILE", path.toLocal8Bit());
    {
        Speaker speaker;
        speaker.setVolumes(volumes);
        speaker.start();
        Soundtrack soundtrack(speaker);
        LiveMatch match(testing::setupOf(level, 1, Control::Bot));
        while (match.time() < 20 * kTicksPerSecond && match.phase() != Feed::Phase::Over) {
            QTest::qWait(static_cast<int>(kFrame.count()));
            match.advance(kFrame);
            soundtrack.follow(match);
            match.markShown();
        }
    }
    QFile file(path);
    const QByteArray bytes = file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
    const auto* first = reinterpret_cast<const float*>(bytes.data());
    return {first, first + bytes.size() / sizeof(float)};
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication qt(argc, argv);
    const QTemporaryDir folder;
    const Volumes volumes = Preferences(folder.filePath("settings.ini")).volumes();
    Report report;
    std::set<Theme> measured;
    for (const std::string& name : builtInLevelNames()) {
        const Level level = openLevel(name);
        const auto theme =
            LiveMatch(testing::setupOf(level, 1, Control::Bot)).scene().stage().as<Theme>(Field::Theme);
        if (!measured.insert(theme).second)
            continue;
        measurePiece(report, name, musicOf(theme), volumes.amplitudeOf(volumes.music));
        judge(report, name + ", a match", recordMatch(level, volumes, folder.filePath("sound.raw")));
    }
    return report.exitStatus();
}
