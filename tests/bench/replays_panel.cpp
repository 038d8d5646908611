#include "app/desktop/replay/replays_model.h"
#include "tests/bench/frames.h"
#include "tests/bench/report.h"
#include "tests/support/bot_replay.h"
#include "tests/support/desktop.h"

#include <QQmlExtensionPlugin>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <filesystem>

Q_IMPORT_QML_PLUGIN(CoilPlugin)

namespace {

using namespace coil;
using namespace coil::bench;
using testing::Desktop;
using testing::recordBotReplay;

void reportLibrary(Report& report, int count) {
    std::vector<QString> originals;
    for (const Mode& mode : modes())
        originals.push_back(recordBotReplay(QString::fromUtf8(mode.name), std::string(mode.name), 60));
    for (std::size_t copy = originals.size(); std::cmp_less(copy, count); ++copy)
        std::filesystem::copy_file(
            originals[copy % originals.size()].toStdString(),
            QString("%1/%2.coilreplay").arg(folders::replays()).arg(copy).toStdString());

    Desktop desktop;
    QTest::qWait(500);
    const std::string name = "library of " + std::to_string(count);
    QElapsedTimer timer;
    timer.start();
    desktop.app.setPanel(Application::Panel::Replays);
    ReplayLibrary& library = *desktop.app.replays()->library();
    drawUntil(desktop, [&] { return library.rowCount() == count; });
    report.atMost(name + ": shown", millisecondsOf(timer), 300, "ms");
    drawUntil(desktop, [&] { return library.isRead(); });
    Report::note(name + ": all read, for search and sort", millisecondsOf(timer), "ms");
    timer.start();
    library.sortBy(ReplayLibrary::Column::Title);
    Report::note(name + ": sort by title", millisecondsOf(timer), "ms");
    timer.start();
    library.setProperty("search", "cube bots");
    Report::note(name + ": search", millisecondsOf(timer), "ms");
    QDir(folders::replays()).removeRecursively();
}

void reportRecording(Report& report) {
    using Recorded = MatchRequest::Recorded;
    std::array<std::ptrdiff_t, 2> late{};
    for (const bool records : {false, true}) {
        Desktop desktop(MatchRequest{.level = openLevel("cube-64"),
                                     .options = {.bots = 8, .seed = kStandardSeed, .parade = 2000},
                                     .people = 0,
                                     .recorded = records ? Recorded::Always : Recorded::Never});
        const std::vector<double> frames = timeFrames(desktop, 12);
        const std::string name =
            std::string("cube-64, 8 x 2,000, ") + (records ? "recorded" : "not recorded");
        Report::note(name + ": median frame", frames[frames.size() / 2], "ms");
        report.atMost(name + ": p99 frame", p99(frames), kFrame, "ms");
        late[records] = frames.end() - std::ranges::upper_bound(frames, kFrame);
    }
    report.atMost("frames over 16.7 ms that recording adds", static_cast<double>(late[1] - late[0]), 0, "");
}

void reportScrubbing(Report& report) {
    const QString path = recordBotReplay("hour", "cube-64", 3600, {.bots = 8});
    Desktop desktop;
    QTest::qWait(500);
    QElapsedTimer timer;
    timer.start();
    desktop.app.openReplay(path);
    drawUntil(desktop, [] { return true; });
    report.atMost("an hour of cube-64: on screen", millisecondsOf(timer), 300, "ms");
    Scrubber& scrubber = *desktop.app.replays()->scrubber();
    drawUntil(desktop, [&] { return !scrubber.markers()->timeline().seats.empty(); });
    Report::note("an hour of cube-64: graph and markers on screen", millisecondsOf(timer), "ms");

    Transport& transport = *scrubber.transport();
    QRandomGenerator random(1);
    const auto time = [&](const char* what, const std::function<void()>& act) {
        transport.seek(transport.last() / 2);
        report.atMost(std::string(what) + ": p99 frame", p99(timeFrames(desktop, 3, act)), kFrame, "ms");
    };
    time("a random seek in each frame", [&] { transport.seek(random.bounded(transport.last())); });
    time("a step on in each frame", [&] { transport.step(1); });
    time("a step back in each frame", [&] { transport.step(-1); });
    transport.setSpeed(64);
    time("64x forwards", [&] { transport.play(1); });
    time("64x backwards", [&] { transport.play(-1); });
}

} // namespace

int main(int argc, char** argv) {
    configureGraphics(false);
    const QGuiApplication qt(argc, argv);
    const QTemporaryDir data;
    qputenv("XDG_DATA_HOME", data.path().toUtf8());
    Report report;
    reportLibrary(report, 5000);
    reportRecording(report);
    reportScrubbing(report);
    return report.exitStatus();
}
