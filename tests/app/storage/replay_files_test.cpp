#include "app/formats/films/film.h"
#include "app/storage/recorder.h"
#include "app/storage/replay_file.h"
#include "app/storage/replay_folder.h"
#include "core/replay/playback.h"
#include "tests/support/full_disk.h"
#include "tests/support/recorded.h"
#include "tests/support/refusal_of.h"

#include <QDateTime>
#include <QImageReader>
#include <QProcess>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

using namespace coil;
using namespace coil::testing;

namespace {

Tick ticksOnDisk(const QString& path) {
    Tick ticks = -1;
    refusalOf([&] { ticks = readSummary(path).ticks(); });
    return ticks;
}

constexpr FilmShape kShape{75, 41, 30};

/// A square that crosses a plain or a shaded ground.
QImage pictureAt(int index, bool isShaded) {
    QImage picture(kShape.width, kShape.height, QImage::Format_RGB32);
    for (int y = 0; y < kShape.height; ++y)
        for (int x = 0; x < kShape.width; ++x)
            picture.setPixel(x, y,
                             x / 10 == index / 2 && y / 10 == 1 ? qRgb(255, 176, 32)
                             : isShaded                         ? qRgb(2 * x, 3 * y, 90)
                                                                : qRgb(10, 21, 33));
    return picture;
}

std::vector<std::uint8_t> bytesOf(const QImage& picture) {
    const QImage rgb = picture.convertToFormat(QImage::Format_RGB888);
    std::vector<std::uint8_t> bytes;
    for (int y = 0; y < rgb.height(); ++y)
        bytes.insert(bytes.end(), rgb.scanLine(y), rgb.scanLine(y) + 3 * rgb.width());
    return bytes;
}

/// In levels, over all channels of the area of a film's picture.
double meanError(const QImage& found, const QImage& wanted) {
    const auto these = bytesOf(found.copy(wanted.rect()));
    const auto those = bytesOf(wanted);
    double sum = 0;
    for (std::size_t index = 0; index < those.size(); ++index)
        sum += std::abs(these[index] - those[index]);
    return sum / those.size();
}

void shoot(const QString& path, int pictures, bool isShaded) {
    const auto film = startFilm(path, kShape);
    for (int index = 0; index < pictures; ++index)
        film->add(bytesOf(pictureAt(index, isShaded)));
    film->finish();
}

} // namespace

class ReplayFilesTest : public QObject {
    Q_OBJECT

    QString pathOf(const QString& name) const { return m_folder->filePath(name); }
    QStringList files() const {
        return QDir(m_folder->path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    std::optional<QTemporaryDir> m_folder;
    Worker m_worker;
    const Setup m_setup = botSetup("cube");

private Q_SLOTS:
    void init() { m_folder.emplace(); }

    void aRecordingHoldsTheWholeMatchOnceItIsKept() {
        const QString path = pathOf("new folder/é.coilreplay");
        RecordingInfo info{.recordedAt = 1234};
        info.roster[0] = {.name = "Zoë", .bot = "hard", .colour = 5, .team = 2};
        Scene last;
        {
            Recorder recorder(m_worker, path, info);
            playBots(m_setup, 1000, [&](const Match& match) {
                recorder.add(match);
                last = match.scene();
                if (last.tick() == 600) {
                    m_worker.wait();
                    QCOMPARE(files(), QStringList());
                    recorder.keep();
                }
            });
        }
        m_worker.wait();
        const Replay replay = openReplay(path);
        QVERIFY(replay.summary().complete && replay.summary().info == info);
        QVERIFY(readSummary(path) == replay.summary());
        QVERIFY(rerun(replay, 1000)->scene() == last);
    }

    void aRecordingThatIsNotKeptLeavesNothing() {
        Recorder recorder(m_worker, pathOf("short.coilreplay"), {});
        playBots(m_setup, 300, [&](const Match& match) { recorder.add(match); });
        recorder.finish();
        recorder.keep();
        m_worker.wait();
        QVERIFY(!recorder.isKept());
        QCOMPARE(files(), QStringList());
    }

    void anOpenRecordingPlaysToItsLastSecondAndInAPauseToItsLastTick() {
        Recorder recorder(m_worker, pathOf("open.coilreplay"), {});
        recorder.keep();
        playBots(m_setup, 400, [&](const Match& match) {
            recorder.add(match);
            if (match.scene().tick() == 250) {
                m_worker.wait();
                QVERIFY(ticksOnDisk(recorder.path()) >= 240);
            }
        });
        recorder.flush();
        m_worker.wait();
        QCOMPARE(ticksOnDisk(recorder.path()), 400);
        QVERIFY(!readSummary(recorder.path()).complete);
    }

    void aFullDiskStopsTheRecordingWithAMessage() {
        Recorder recorder(m_worker, pathOf("full.coilreplay"), {});
        recorder.keep();
        {
            const auto full = fillDiskAt(recordBots(m_setup, 1200).size());
            playBots(m_setup, 3000, [&](const Match& match) { recorder.add(match); });
            m_worker.wait();
        }
        QCOMPARE(QString::fromStdString(recorder.failure()), recorder.path() + ": " + qt_error_string(EFBIG));
        QVERIFY(ticksOnDisk(recorder.path()) >= 1200 && ticksOnDisk(recorder.path()) < 3000);
    }

    void theOldestTaggedReplaysGoOnceTheyTakeTooMuch() {
        QStringList names;
        for (const char* end :
             {"1_led.coilreplay", "2_led.coilreplay", "2_led.coilreplay.json", "3.coilreplay",
              "4_led.coilreplay", "5_led.coilreplay", "6_led.coilreplay", "7_led.coilreplay"})
            names << QString("2027-01-02_10-00-00_cube_100") + end;
        names << "my_best_led.coilreplay";
        for (qint64 age = 100; const QString& name : names) {
            QFile file(pathOf(name));
            QVERIFY(file.open(QFile::WriteOnly) && file.resize(8000));
            QVERIFY(file.setFileTime(
                QDateTime::currentDateTime().addSecs(name.startsWith("my") ? -9000 : --age * -60),
                QFile::FileModificationTime));
        }
        limitReplays({m_folder->path(), "_led"}, 20'000, {names[4]});
        QCOMPARE(files(), names.mid(1, 4) + names.mid(6));
    }

    void aClipAppearsWholeOrNotAtAll() {
        const Replay replay(recordBots(m_setup, 1000), "match");
        const QString path = pathOf("clip.coilreplay");
        QVERIFY(!saveClip(replay, 100, 900, path, [](double share) { return share < 0.5; }));
        QCOMPARE(files(), QStringList());
        QVERIFY(saveClip(replay, 100, 900, path));
        VERIFY_CONTAINS(refusalOf([&] {
                            const auto full = fillDiskAt(100);
                            saveClip(replay, 0, 100, path);
                        }),
                        qt_error_string(EFBIG));
        QCOMPARE(readSummary(path).ticks(), 800);
    }

    void aGifShowsItsPictures_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("isShaded");
        QTest::addColumn<double>("mostError");
        QTest::newRow("gif with few colours") << "plain.GIF" << false << 0.0;
        QTest::newRow("gif with thousands") << "shaded.gif" << true << 2.0;
    }
    void aGifShowsItsPictures() {
        QFETCH(QString, name);
        QFETCH(bool, isShaded);
        QFETCH(double, mostError);
        shoot(pathOf(name), 12, isShaded);
        QImageReader reader(pathOf(name));
        int milliseconds = 0;
        for (int index = 0; index < 12; ++index) {
            const QImage picture = reader.read();
            QCOMPARE(picture.size(), QSize(kShape.width, kShape.height));
            QCOMPARE_LE(meanError(picture, pictureAt(index, isShaded)), mostError);
            milliseconds += reader.nextImageDelay();
        }
        QCOMPARE(milliseconds, 400);
    }

    void anMp4ShowsItsPictures() {
        if (findFfmpeg().isEmpty())
            QSKIP("ffmpeg is not installed");
        shoot(pathOf("-y $(a) 100%d.mp4"), 12, true);
        QCOMPARE(files(), QStringList("-y $(a) 100%d.mp4"));
        QProcess decoder;
        decoder.start("ffmpeg", {"-i", pathOf(files().first()), "-f", "rawvideo", "-pix_fmt", "rgb24", "-"});
        QVERIFY(decoder.waitForFinished());
        const QByteArray bytes = decoder.readAllStandardOutput();
        constexpr int kRow = 3 * (kShape.width + 1);
        constexpr int kPicture = kRow * (kShape.height + 1);
        QCOMPARE(bytes.size(), 12 * kPicture);
        for (int index = 0; index < 12; ++index) {
            const QImage picture(reinterpret_cast<const uchar*>(bytes.data()) + index * kPicture,
                                 kShape.width, kShape.height, kRow, QImage::Format_RGB888);
            QCOMPARE_LE(meanError(picture, pictureAt(index, true)), 4);
        }
    }

    void aFilmThatIsCancelledOrFailsLeavesNothing() {
        for (const char* name : {"film.gif", "film.mp4"})
            if (pictureKindOf(name) == FileKind::Gif || !findFfmpeg().isEmpty())
                startFilm(pathOf(name), kShape)->add(bytesOf(pictureAt(0, true)));
        VERIFY_CONTAINS(refusalOf([&] { shoot(pathOf("film.avi"), 1, true); }), "must end in .gif or .mp4");
        VERIFY_CONTAINS(refusalOf([&] { shoot(pathOf("nowhere/film.gif"), 1, true); }), "nowhere/film.gif: ");
        VERIFY_CONTAINS(refusalOf([&] { shoot(pathOf("film.gif"), 0, true); }), "no picture");
        VERIFY_CONTAINS(refusalOf([&] {
                            const auto full = fillDiskAt(100);
                            shoot(pathOf("film.gif"), 12, true);
                        }),
                        qt_error_string(EFBIG));
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", QFile::encodeName(m_folder->path()));
        VERIFY_CONTAINS(refusalOf([&] { shoot(pathOf("film.mp4"), 1, true); }),
                        "ffmpeg, which is not installed");
        QCOMPARE(files(), QStringList());
    }
};

QTEST_GUILESS_MAIN(ReplayFilesTest)
#include "replay_files_test.moc"
