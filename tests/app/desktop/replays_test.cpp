#include "app/desktop/replay/replays_model.h"
#include "app/formats/films/film.h"
#include "app/storage/replay_file.h"
#include "core/replay/rerun.h"
#include "tests/support/bot_replay.h"
#include "tests/support/desktop.h"
#include "tests/support/drawn.h"

#include <QDropEvent>
#include <QImageReader>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMimeData>
#include <QQmlExtensionPlugin>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QTemporaryDir>

Q_IMPORT_QML_PLUGIN(CoilPlugin)

using namespace coil;
using namespace coil::testing;
using Phase = PlayModel::Phase;

namespace {

constexpr Tick kSecond = kTicksPerSecond;

/// A snake goes round for ever here, and eats if it is turned up.
MatchRequest onTorus() {
    return {.level = drawnLevel({"*********", ".........", "....>....", "........."},
                                {{"start-length", 2}, {"foods", 0}}, "classic", Shape::Torus)};
}

/// Runs a match faster than the clock would.
void hurry(PlayModel& play, Tick ticks) {
    const LiveMatch& match = *play.match();
    for (const Tick end = match.scene().tick() + ticks; match.scene().tick() < end && !match.isAtRest();) {
        play.game().advance(std::chrono::milliseconds(8));
        if (match.phase() == Feed::Phase::Countdown && match.awaitsFirstKey())
            return; // No tick runs before that key.
    }
}

QStringList savedReplays(PlayModel& play) {
    bool isSaved = false;
    play.game().whenSaved([&isSaved] { isSaved = true; });
    return QTest::qWaitFor([&] { return isSaved; }, kPatience)
               ? QDir(folders::replays()).entryList(QDir::Files)
               : QStringList{"still saving"};
}

void pressUp(PlayModel& play) {
    play.controls().press(0, command::Up);
}

QStringList filesIn(const QString& folder) {
    return QDir(folder).entryList(QDir::Files);
}

QStringList column(const QAbstractItemModel& model, const QByteArray& role) {
    QStringList values;
    for (int row = 0; row < model.rowCount(); ++row)
        values.append(model.index(row, 0).data(model.roleNames().key(role)).toString());
    return values;
}

bool read(ReplayLibrary& library) {
    library.refresh();
    return QTest::qWaitFor([&] { return library.isRead(); }, kPatience);
}

void write(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    QVERIFY(file.open(QFile::WriteOnly) && file.write(bytes) == bytes.size());
}

/// The item that shows the replay.
QQuickItem* viewIn(QQuickItem* item) {
    if (item->isVisible() && item->property("viewpoint").isValid())
        return item;
    for (QQuickItem* child : item->childItems())
        if (QQuickItem* found = viewIn(child))
            return found;
    return nullptr;
}

/// How many pixels of a picture clearly differ from what the window shows in an item's place.
int pixelsUnlike(const QImage& picture, const QQuickItem& view) {
    const QImage seen = view.window()->grabWindow().copy(view.mapRectToScene(view.boundingRect()).toRect());
    int count = 0;
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            count += std::abs(qGray(picture.pixel(x, y)) - qGray(seen.pixel(x, y))) > 16;
    return count;
}

} // namespace

class ReplaysTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { configureGraphics(true); }

private Q_SLOTS:
    void init() {
        QTest::failOnWarning(QRegularExpression(".*"));
        m_home.emplace();
        qputenv("XDG_CONFIG_HOME", m_home->path().toUtf8());
        qputenv("XDG_DATA_HOME", m_home->path().toUtf8());
    }

    void theTransportShuttlesLoopsAndStopsAtItsEnds() {
        Transport transport(100, 100 + 60 * kSecond);
        for (int press = 0; press < 9; ++press)
            transport.shuttle(1);
        QCOMPARE(transport.speed(), 64);
        transport.advance(0.5);
        QCOMPARE(transport.tick(), 100 + 32 * kSecond);
        transport.shuttle(-1);
        transport.shiftSpeed(-9);
        transport.advance(10);
        QCOMPARE(transport.tick(), 100 + 31 * kSecond);
        transport.advance(1000);
        QCOMPARE(std::pair(transport.tick(), transport.direction()), std::pair(100, 0));

        transport.setRangeFrom(500);
        transport.setRangeTo(600);
        transport.setProperty("loops", true);
        transport.setSpeed(1);
        transport.play(1);
        for (int frame = 0; frame < 200; ++frame, transport.advance(1.0 / 60))
            QVERIFY(transport.tick() >= 500 && transport.tick() <= 600 && transport.isMoving());
        transport.setRangeFrom(700);
        QCOMPARE(transport.rangeTo(), transport.last());
    }

    void fiveSecondsOfPlayAreRecordedButWaitingIsNot() {
        Application app;
        PlayModel& play = *app.play();
        const MatchRequest glide{.level = emptyLevel(Surface::torus(40, 40), {}, "glide"),
                                 .keepsScores = false};
        play.start(glide);
        hurry(play, 20 * kSecond);
        pressUp(play);
        play.controls().press(0, command::Left);
        hurry(play, 4 * kSecond);
        QVERIFY(!play.match()->awaitsFirstKey());
        play.leave();
        QCOMPARE(savedReplays(play).size(), 0);

        play.start(onTorus());
        play.controls().press(0, command::Right);
        hurry(play, 5 * kSecond + 2);
        play.leave();
        QCOMPARE(savedReplays(play).size(), 1);
        const Replay replay = openReplay(folders::replays() + '/' + filesIn(folders::replays()).front());
        QVERIFY(replay.summary().complete);
        QVERIFY(rerun(replay, replay.summary().lastTick)->scene() == play.match()->world().scene());
    }

    void botsAreRecordedOnlyOnRequestAndThenFromTheStart() {
        Application app;
        PlayModel& play = *app.play();
        for (const bool asks : {false, true}) {
            play.start({.level = openLevel("cube"), .people = 0});
            hurry(play, 6 * kSecond);
            if (asks)
                play.record();
            play.leave();
            QCOMPARE(savedReplays(play).size(), asks ? 1 : 0);
        }
        QVERIFY(readSummary(folders::replays() + '/' + filesIn(folders::replays()).front()).ticks() >=
                6 * kSecond);
    }

    void aRecordingThatCannotBeWrittenStopsAndTheGameGoesOn() {
        QVERIFY(QDir().mkpath(QFileInfo(folders::replays()).path()));
        write(folders::replays(), "a file where the folder should be");
        Desktop desktop(onTorus());
        desktop.play().controls().press(0, command::Right);
        hurry(desktop.play(), 6 * kSecond);
        EVENTUALLY(desktop.app.property("notice").toString().startsWith("The recording has stopped"));
        const Tick then = desktop.world().tick();
        EVENTUALLY(desktop.world().tick() > then);
    }

    void aRecordLinksToItsReplayAndOutlivesACleanUp() {
        recordBotReplay("old", "classic", 1);
        const QString starred = recordBotReplay("starred", "classic", 1);
        recordBotReplay("new", "classic", 1, {}, QDateTime::currentSecsSinceEpoch() - 3600);
        Application app;
        PlayModel& play = *app.play();
        play.start(onTorus());
        pressUp(play);
        hurry(play, kSecond);
        play.finish();
        EVENTUALLY(play.scores()->rows()->rowCount() == 1);
        const QString record = column(*play.scores()->rows(), "replay").front();
        play.scores()->watch(record);
        EVENTUALLY(app.panel() == Application::Panel::Replays && app.replays()->scrubber());
        QCOMPARE(app.replays()->scrubber()->replay().summary().players.front().score, 1);
        app.replays()->race();
        QCOMPARE(play.scores()->record(), "1"); // A race counts for the same table.
        play.leave();

        ReplayLibrary& library = *app.replays()->library();
        QVERIFY(read(library));
        library.star(starred, true);
        EVENTUALLY(library.cleanUpCount() == 1);
        library.setProperty("cleanUpDays", 0);
        QCOMPARE(library.cleanUpCount(), 2);
        library.cleanUp();
        EVENTUALLY(library.total() == 2);
        QCOMPARE(filesIn(folders::replays()),
                 (QStringList{record, "starred.coilreplay", "starred.coilreplay.json"}));
        QTRY_COMPARE(filesIn(m_home->filePath("Trash/files")),
                     (QStringList{"new.coilreplay", "old.coilreplay"}));
    }

    void aSoloMatchWhoseTimeRanOutIsNotCalledWon() {
        recordBotReplay("a", "cube", 9, {.bots = 1, .settings = {"time-limit=2"}});
        Application app;
        ReplayLibrary& library = *app.replays()->library();
        QVERIFY(read(library));
        QVERIFY(column(library, "details").front().contains("Time is up"));
    }

    void theLibrarySearchesSortsAndListsDamagedFilesWithTheRest() {
        const QString meadow = recordBotReplay("a", "meadow", 3, {}, 3000);
        recordBotReplay("b", "cube", 1, {}, 2000);
        const QString cut = recordBotReplay("c", "glide", 4, {}, 1000);
        QVERIFY(QFile::resize(cut, QFileInfo(cut).size() - 5));
        write(folders::replays() + "/JUNK.COILREPLAY", "junk");
        write(notesPathOf(meadow), "{ damaged");
        Application app;
        ReplayLibrary& library = *app.replays()->library();
        QVERIFY(read(library));
        QCOMPARE(column(library, "mode"), (QStringList{"", "Classic", "Cube", "Glide"}));
        QVERIFY(column(library, "details").front().startsWith("Damaged: "));
        QVERIFY(column(library, "details").back().contains("Cut off"));
        library.sortBy(ReplayLibrary::Column::Length);
        QCOMPARE(column(library, "length"), (QStringList{"0:04", "0:03", "0:01", ""}));

        library.rename(meadow, " <b>Größte</b>  Runde ");
        EVENTUALLY(QFile::exists(notesPathOf(meadow) + ".bak"));
        QVERIFY(read(library));
        library.setProperty("search", "GRÖ classic");
        QCOMPARE(column(library, "title"), QStringList{"<b>Größte</b> Runde"});
        library.trash(meadow);
        QCOMPARE(library.total(), 3);
        QTRY_COMPARE(filesIn(m_home->filePath("Trash/files")),
                     (QStringList{"a.coilreplay", "a.coilreplay.json"}));
    }

    void aPictureAfterSeeksIsThatOfStraightPlayback_data() {
        QTest::addColumn<QString>("mode");
        for (const Mode& mode : modes())
            QTest::newRow(std::string(mode.name).c_str()) << QString::fromUtf8(mode.name);
    }
    void aPictureAfterSeeksIsThatOfStraightPlayback() {
        QFETCH(QString, mode);
        const Replay replay = openReplay(recordBotReplay("bots", mode.toStdString(), 20));
        const Tick last = replay.summary().lastTick;
        Picture straightPicture;
        Picture soughtPicture;
        ReplayFeed straight(replay);
        ReplayFeed sought(replay);
        for (Tick tick = 0; tick <= last; ++tick) {
            straight.playTo(tick);
            straightPicture.draw(straight, 0);
            if (tick % 199 != 0)
                continue;
            for (const Tick target : {last - tick, tick + 7, tick}) {
                sought.jumpTo(std::min(target, last));
                QVERIFY(sought.effects().empty());
                soughtPicture.draw(sought, 0);
            }
            const CellTextures& expected = straightPicture.textures();
            QVERIFY2(soughtPicture.textures().cells.texels == expected.cells.texels,
                     qPrintable(QString::number(tick)));
            QVERIFY2(soughtPicture.textures().leds.texels == expected.leds.texels,
                     qPrintable(QString::number(tick)));
        }
    }

    void jumpsLandJustBeforeEachDeathAndOnEachBookmark() {
        const QString path = recordBotReplay("bots", "cube", 40, {.bots = 8, .bot = findBotKind("drift")});
        Services services;
        Scrubber scrubber(path, openReplay(path), services);
        EVENTUALLY(!scrubber.markers()->entries().empty());
        scrubber.markers()->setFilter(MarkersModel::Filter::Deaths);
        const auto deathsAt = [&](Tick tick) {
            scrubber.feed().jumpTo(tick);
            int deaths = 0;
            for (int seat = 0; seat < kMaxSeats; ++seat)
                deaths += (*scrubber.feed().scene().player(seat))[Field::Deaths];
            return deaths;
        };
        QCOMPARE(std::ssize(scrubber.markers()->entries()), deathsAt(40 * kSecond));
        scrubber.jump(1);
        const Tick death = scrubber.transport()->tick() + ticksIn(1500);
        QCOMPARE_GT(deathsAt(death), deathsAt(death - 1));

        scrubber.markers()->setNote(1, "An opening");
        Scrubber again(path, openReplay(path), services);
        again.jump(1);
        QCOMPARE(again.transport()->tick(), 1);
        QCOMPARE(again.markers()->labelOf(0), "An opening");

        again.markers()->setNote(2, "From one copy");
        scrubber.markers()->setNote(3, "From an older one");
        services.notes.wait();
        QCOMPARE(readNotes(path).bookmarks.size(), 3U);
    }

    void aDroppedReplayAnswersToRealKeysAndTheMouseAndSavesNoScore() {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(recordBotReplay("a #1 100%", "cube", 60))});
        Desktop desktop;
        QDragEnterEvent enter({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(desktop.window, &enter);
        QCoreApplication::sendEvent(desktop.window, &drop);
        EVENTUALLY(desktop.app.replays()->scrubber());
        Scrubber* scrubber = desktop.app.replays()->scrubber();
        const Transport& transport = *scrubber->transport();
        EVENTUALLY(transport.tick() > 0);

        QVERIFY(xdotool("key k End shift+Left Left Left Right"));
        EVENTUALLY(scrubber->feed().scene().tick() == 59 * kSecond - 1);
        QVERIFY(xdotool("key j j"));
        EVENTUALLY(transport.direction() == -1 && transport.speed() == 2 &&
                   transport.tick() < 59 * kSecond - 1);
        QVERIFY(xdotool("key space " + desktop.moveTo(desktop.pixelIn("timeline", {0.25, 0.5}))));
        EVENTUALLY(scrubber->preview() && scrubber->preview()->scene()->scene().tick() == 15 * kSecond);
        QVERIFY(xdotool("mousedown 1 " + desktop.moveTo("timeline")));
        EVENTUALLY(scrubber->feed().scene().tick() == 30 * kSecond);
        QVERIFY(xdotool("mouseup 1 key Escape"));
        EVENTUALLY(!desktop.app.replays()->scrubber());

        std::optional<QStringList> records;
        desktop.app.services().scores.recordReplays(this, [&](const auto& names) { records = names; });
        EVENTUALLY(records);
        QCOMPARE(records->size(), 0);
    }

    void anySeatCanBeTakenOverForNoRecordAndThatIsRecordedToo() {
        const QString path = recordBotReplay("bots", "cube", 10, {.bots = 4});
        Application app;
        PlayModel& play = *app.play();
        app.openReplay(path);
        Scrubber& scrubber = *app.replays()->scrubber();
        scrubber.setProperty("seat", 2);
        scrubber.transport()->seek(500);
        app.replays()->takeOver();
        app.replays()->catchingUp()->cancel();
        app.replays()->takeOver();
        EVENTUALLY(play.phase() == Phase::Countdown);
        QCOMPARE(play.match()->world().tick(), 501);
        QCOMPARE(play.match()->people(), std::vector{2});
        QVERIFY(play.hud()->figures().helped);
        pressUp(play);
        QCOMPARE(play.match()->phase(), LiveMatch::Phase::Running);
        hurry(play, 6 * kSecond);

        play.perform(command::Restart);
        const Scene last = play.match()->scene(); // The next take-over may begin during any wait.
        QCOMPARE(savedReplays(play).size(), 2);
        const Replay branch = openReplay(folders::replays() + '/' + filesIn(folders::replays()).front());
        QVERIFY(rerun(branch, branch.summary().lastTick)->scene() == last);
        EVENTUALLY(play.phase() == Phase::Countdown);
        QCOMPARE(play.match()->world().tick(), 501);
        QCOMPARE(branch.summary().info.origin, MatchOrigin::TakeOver);
    }

    void aDeathIsExplainedAndItsWayOutOrLastMomentCanBeTakenOver() {
        Desktop desktop;
        desktop.app.openReplay(
            recordBotReplay("bots", "classic", 60, {.bots = 1, .bot = findBotKind("drift")}));
        ReplaysModel& replays = *desktop.app.replays();
        Scrubber& scrubber = *replays.scrubber();
        scrubber.transport()->pause();
        scrubber.markers()->setFilter(MarkersModel::Filter::Deaths);
        EVENTUALLY(scrubber.markers()->entries().size() == 1);
        const Tick death = scrubber.markers()->entries().front().tick;
        scrubber.transport()->seek(death);
        QVERIFY(scrubber.moment()->text().startsWith("Bot 1 ") && scrubber.moment()->sprites().size() == 1);

        const QSignalSpy offered(&replays, &ReplaysModel::lastAliveOffered);
        replays.takeOver();
        QCOMPARE(offered.value(0).value(1), death - kSecond);
        QVERIFY(!replays.catchingUp()->isRunning());

        scrubber.moment()->findWayOut();
        EVENTUALLY(scrubber.moment()->hasWayOut());
        QVERIFY(scrubber.transport()->tick() < death && scrubber.moment()->sprites().size() > 5);
        replays.takeWayOut();
        EVENTUALLY(desktop.play().phase() == Phase::Countdown);
        const World& world = desktop.play().match()->world();
        QCOMPARE((world.snakeOf(0)->due - 1) / kInstantsPerTick, world.tick()); // That move comes next.
    }

    void highlightsSkipTheRestAndSearchesFollowThePlayhead() {
        Desktop desktop;
        desktop.app.openReplay(recordBotReplay("bots", "cube", 120, {.bots = 4}));
        Scrubber& scrubber = *desktop.app.replays()->scrubber();
        EVENTUALLY(!scrubber.markers()->timeline().seats.empty());
        const std::vector<Excerpt> highlights = highlightsOf(scrubber.markers()->timeline());
        scrubber.switchHighlights();
        QCOMPARE(scrubber.transport()->tick(), highlights.front().from);
        const auto gap = std::ranges::adjacent_find(highlights, [](const Excerpt& one, const Excerpt& next) {
            return next.from - one.to > 5 * kSecond;
        });
        scrubber.transport()->seek(gap->to);
        QVERIFY(QTest::qWaitFor([&] { return scrubber.transport()->tick() != gap->to; }, kPatience));
        QCOMPARE_GE(scrubber.transport()->tick(), gap[1].from);

        scrubber.transport()->pause();
        scrubber.switchSearch();
        EVENTUALLY(scrubber.view()->searchCaption() == "All searches");
    }

    void aSharedFileCarriesItsNotesAndJoinsTheLibraryOnce() {
        Application app;
        app.openReplay(recordBotReplay("bot", "classic", 5, {.bots = 1}));
        ReplaysModel& replays = *app.replays();
        replays.scrubber()->markers()->setNote(7, "Look here");
        QSignalSpy saved(replays.exporter(), &Exporter::saved);
        replays.exportTo(m_home->filePath("shared.coilreplay"), nullptr);
        QVERIFY(saved.wait(kPatience));
        QCOMPARE(filesIn(m_home->path()).filter("shared"), QStringList{"shared.coilreplay"});

        for (int time = 0; time < 2; ++time) {
            app.openReplay(m_home->filePath("shared.coilreplay"));
            QVERIFY(!replays.scrubber()->isInLibrary() && !replays.scrubber()->isClip());
            QCOMPARE(replays.scrubber()->markers()->labelOf(0), "Look here");
            replays.addToLibrary();
            EVENTUALLY(replays.scrubber()->isInLibrary());
        }
        QCOMPARE(replays.scrubber()->markers()->labelOf(0), "Look here");
        QVERIFY(read(*replays.library()));
        QCOMPARE(replays.library()->total(), 2);

        replays.compareWith(0);
        EVENTUALLY(replays.scrubber()->comparison()->splits()->rowCount() > 0);
        QCOMPARE(column(*replays.scrubber()->comparison()->splits(), "label").front(), "Meal 1");
        QVERIFY(!replays.scrubber()->comparison()->ghostAt(100).empty());

        replays.editLevel();
        QCOMPARE(app.panel(), Application::Panel::Editor);
        replays.race();
        QCOMPARE(app.play()->raceStanding().left(5), "Ghost");
    }

    void aRacedReplaySetsOffWithTheFirstKeyOnTheSameSeed() {
        Application app;
        PlayModel& play = *app.play();
        app.openReplay(recordBotReplay("bot", "glide", 30, {.seed = 77, .settings = {"start-length=33"}}));
        app.replays()->race();
        const World& world = play.match()->world();
        QCOMPARE(world.setup().seed, 77);
        QCOMPARE(world.lengthOf(*world.snakeOf(0)), 33);
        QCOMPARE(play.raceStanding(), QString("Ghost %1").arg(world.scoreOf(0)));

        RacedReplay raced(app.replays()->scrubber()->replay());
        hurry(play, 3 * kSecond);
        raced.follow(world.scene(), world.tick());
        QCOMPARE(raced.tick(), 0);
        play.controls().press(0, command::Right);
        for (int tick = 0; tick < kSecond / 2; ++tick) {
            hurry(play, 1);
            raced.follow(world.scene(), world.tick());
        }
        Playback same(app.replays()->scrubber()->replay());
        same.seek(raced.tick());
        QCOMPARE(same.scene().scene().body(0)->trail.headSerial(), world.scene().body(0)->trail.headSerial());
        QVERIFY(raced.sprites().size() > 4);
    }

    void exportsShowTheViewAsItIsSeen() {
        Desktop desktop;
        QVERIFY(xdotool("mousemove 0 0"));
        desktop.app.openReplay(recordBotReplay("bots", "cube", 10));
        ReplaysModel& replays = *desktop.app.replays();
        Scrubber& scrubber = *replays.scrubber();
        QQuickItem* view = viewIn(desktop.window->contentItem());
        QSignalSpy saved(replays.exporter(), &Exporter::saved);
        const auto exported = [&](const QString& name) {
            replays.exportTo(m_home->filePath(name), view);
            return saved.wait(kPatience) ? m_home->filePath(name) : QString();
        };
        scrubber.transport()->step(0);
        scrubber.transport()->seek(600);
        EVENTUALLY(scrubber.feed().scene().tick() == 600);
        QImage picture; // The camera may still be arriving.
        EVENTUALLY(picture.load(exported("a.png")) && pixelsUnlike(picture, *view) < 20);
        QCOMPARE(picture.size(), view->size().toSize());
        scrubber.transport()->seek(612);
        EVENTUALLY(pixelsUnlike(picture, *view) > 100);

        scrubber.transport()->setRangeFrom(600);
        scrubber.transport()->setRangeTo(648);
        scrubber.markers()->setNote(610, "inside");
        scrubber.markers()->setNote(700, "outside");
        QCOMPARE(QImageReader(exported("a.gif")).imageCount(), 11);
        QCOMPARE(QImageReader(m_home->filePath("a.gif")).size(), QSize(640, 360));

        scrubber.transport()->clearRange();
        replays.exportTo(m_home->filePath("cancelled.gif"), view);
        EVENTUALLY(replays.exporter()->job()->property("progress").toDouble() > 0);
        QVERIFY(xdotool("key Escape"));
        EVENTUALLY(!replays.exporter()->job()->isRunning());
        QCOMPARE(filesIn(m_home->path()).filter("cancelled").size(), 0);

        scrubber.transport()->setRangeFrom(600);
        scrubber.transport()->setRangeTo(648);
        desktop.app.openReplay(exported("a.coilreplay"));
        QCOMPARE(replays.scrubber()->transport()->first(), 600);
        QCOMPARE(replays.scrubber()->markers()->notes().bookmarks,
                 (std::map<Tick, QString>{{610, "inside"}}));
        replays.takeOver();
        EVENTUALLY(desktop.app.property("notice").toString().contains("for watching only"));
    }

    void aFilmHasItsSizeItsSoundAndItsColoursThoughTheWindowIsHidden() {
        if (findFfmpeg().isEmpty())
            QSKIP("ffmpeg is not installed");
        Desktop desktop;
        desktop.app.openReplay(recordBotReplay("bot", "classic", 5));
        ReplaysModel& replays = *desktop.app.replays();
        replays.scrubber()->transport()->setRangeTo(kSecond);
        replays.exporter()->setProperty("size", QSize(270, 480));
        QSignalSpy saved(replays.exporter(), &Exporter::saved);
        const QString path = m_home->filePath("upright.mp4");
        replays.exportTo(path, viewIn(desktop.window->contentItem()));
        replays.close();
        desktop.window->hide();
        QVERIFY(saved.wait(kPatience));

        const auto decoded = [&path](const QString& arguments) {
            QProcess ffmpeg;
            ffmpeg.start("ffmpeg", QStringList{"-i", path} + arguments.split(' '));
            ffmpeg.waitForFinished(kPatience);
            return std::pair(ffmpeg.readAllStandardOutput(), ffmpeg.readAllStandardError());
        };
        const auto [png, description] = decoded("-frames:v 1 -f image2pipe -c:v png -");
        QVERIFY(description.contains("bt709/bt709/iec61966-2-1"));
        const QImage first = QImage::fromData(png);
        QCOMPARE(first.size(), QSize(270, 480));
        int lawn = 0; // It fills the height, though the arena is wider than it is high.
        for (int y = 0; y < first.height(); ++y)
            lawn += first.pixelColor(135, y).green() > first.pixelColor(135, y).blue() + 20;
        QCOMPARE_GT(lawn, 300);
        const QByteArray samples = decoded("-ac 1 -ar 8000 -f s8 -").first;
        QVERIFY(samples.size() >= 8000 && std::ranges::max(samples) > 2);
    }

    void theCommandLineOpensAReplayOrSaysWhyNot() {
        const QString path = recordBotReplay("bots", "classic", 5);
        write(m_home->filePath("bad.coilreplay"), "junk");
        const auto errorsOf = [this](const QString& file, const QString& picture) {
            QProcess coil;
            coil.start(COIL, {file, "--screenshot", m_home->filePath(picture)});
            coil.waitForFinished(kPatience);
            return coil.readAllStandardError();
        };
        QCOMPARE(errorsOf(path, "good.png"), "");
        const QColor lawn = QImage(m_home->filePath("good.png")).pixelColor(500, 150);
        QVERIFY(lawn.green() > lawn.blue());
        QVERIFY(errorsOf(m_home->filePath("bad.coilreplay"), "bad.png").contains("bad.coilreplay: "));
    }

    void sigtermEndsAMatchAsQuitDoes() {
        QProcess coil;
        coil.start(COIL, {"--play", "cube", "--record"});
        const auto replay = [] { return folders::replays() + '/' + filesIn(folders::replays()).value(0); };
        EVENTUALLY(xdotool("key space") && QFileInfo(replay()).isFile() && QFileInfo(replay()).size() > 0 &&
                   readSummary(replay()).ticks() > 0);
        coil.terminate();
        QVERIFY(coil.waitForFinished(kPatience));
        QCOMPARE(coil.exitStatus(), QProcess::NormalExit);
        QVERIFY(readSummary(replay()).complete);
        QCOMPARE(readSummary(replay()).outcome, Outcome::Abandoned);

        QProcess scores;
        scores.start(COILCTL, {"scores", "cube", "--json"});
        QVERIFY(scores.waitForFinished(kPatience));
        const QJsonObject best = QJsonDocument::fromJson(scores.readLine()).object();
        QCOMPARE(best["name"], "Player 1");
        QCOMPARE(best["points"], readSummary(replay()).players.front().score);
    }

private:
    std::optional<QTemporaryDir> m_home;
};

QTEST_MAIN(ReplaysTest)
#include "replays_test.moc"
