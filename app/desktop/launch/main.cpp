#include "app/base/json_line.h"
#include "app/base/stop_signals.h"
#include "app/desktop/application.h"
#include "app/desktop/editor/editor_model.h"
#include "app/desktop/graphics.h"
#include "app/desktop/launch/benchmark.h"
#include "app/storage/campaign.h"
#include "app/storage/output_file.h"
#include "app/storage/replay_file.h"
#include "app/usage/launch_options.h"
#include "core/base/refusal.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QIcon>
#include <QQmlApplicationEngine>
#include <QQmlExtensionPlugin>
#include <QQuickWindow>

#include <iostream>

Q_IMPORT_QML_PLUGIN(CoilPlugin)

namespace coil {
namespace {

constexpr int kRefused = 1;
constexpr QSize kBenchmarkSize(1280, 720);
/// Long enough for the opening transitions.
constexpr std::chrono::milliseconds kScreenshotDelay(700);

int refuse(const std::string& message) {
    std::cerr << "coil: " << message << '\n';
    return kRefused;
}

int saveScreenshot(QQuickWindow& window, std::optional<OutputFile>& file) try {
    if (!file)
        return 0;
    QBuffer png;
    if (!window.grabWindow().save(&png, "PNG"))
        file->refuse("the window gave no picture");
    file->write(png.data().toStdString());
    file->commit();
    return 0;
} catch (const Refusal& refusal) {
    return refuse(refusal.what());
}

MatchRequest requestFor(const LaunchOptions& options) {
    const bool isBenchmark = options.benchmarkSeconds > 0;
    MatchRequest request = MatchRequest::of(options.level, options.match);
    request.people = options.watch || isBenchmark ? 0 : 1;
    request.view = options.view;
    request.keepsScores = !isBenchmark && options.screenshot.empty();
    if (options.record)
        request.recorded = MatchRequest::Recorded::Always;
    else if (!request.keepsScores)
        request.recorded = MatchRequest::Recorded::Never;
    if (isBenchmark && !request.options.seed)
        request.options.seed = kStandardSeed;
    return request;
}

/// Throws Refusal.
void begin(Application& application, const LaunchOptions& options) {
    const QString file = QString::fromStdString(options.level);
    if (!file.isEmpty())
        application.services().scores.awaitRecords();
    if (options.party) {
        application.lobby()->phones()->listen(*options.party);
        std::cout << "Phones join at "
                  << qPrintable(application.lobby()->phones()->party()->invitation().link()) << '\n'
                  << std::flush;
        if (file.isEmpty() && options.edited.empty())
            return application.lobby()->openParty();
        if (options.mustPlay && !options.watch && options.benchmarkSeconds == 0)
            return application.lobby()->precede(requestFor(options));
    }
    if (options.mustPlay)
        return application.play()->start(requestFor(options));
    if (!options.edited.empty())
        return application.edit(QString::fromStdString(options.edited));
    if (file.isEmpty())
        return Recovery::hasLeftover(folders::recovery()) ? application.edit() : void();
    if (isReplayFile(file))
        return application.openReplay(file);
    if (holdsCampaign(file))
        return application.openPath(file);
    if (!EditorModel::isPlayable(file))
        return application.edit(file);

    // A level is played first, and then lies open in the Editor.
    MatchRequest request = requestFor(options);
    request.exitText = Application::tr("Edit the level");
    application.play()->start(std::move(request));
    QObject::connect(
        application.play(), &PlayModel::left, &application, [&application, file] { application.edit(file); },
        Qt::SingleShotConnection);
}

int explainMissingGraphics(QQmlApplicationEngine& engine, const LaunchOptions& options) {
    const QString reason = Application::tr(
        "No driver for OpenGL 3.1 was found. Install the one for your graphics card, or Mesa's "
        "software renderer, which Debian calls libgl1-mesa-dri. coilctl works without either.");
    const int status = refuse(reason.toStdString());
    if (options.benchmarkSeconds == 0 && options.screenshot.empty()) {
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
        engine.setInitialProperties({{"reason", reason}});
        engine.load(QUrl("qrc:/Coil/NoGraphics.qml"));
        QCoreApplication::exec();
    }
    return status;
}

int run(const LaunchOptions& options) {
    std::optional<OutputFile> screenshot;
    if (!options.screenshot.empty())
        screenshot.emplace(
            QString::fromStdString(options.screenshot), FileKind::Png,
            QStringList{QString::fromStdString(options.level), QString::fromStdString(options.edited)});
    // No question about unsaved work can be asked at logout. The editor keeps that for recovery.
    const StopSignals stopSignals([] { QCoreApplication::exit(); });
    WarmUp warmUp;
    Application application;
    if (options.highQuality)
        application.preferences()->forceQuality(*options.highQuality ? Preferences::Quality::High
                                                                     : Preferences::Quality::Low);
    try {
        begin(application, options);
    } catch (const Refusal& refusal) {
        const int status = refuse(refusal.what());
        if (options.mustPlay)
            return status;
        application.tell(QString::fromUtf8(refusal.what()));
    }

    std::optional<Benchmark> benchmark;
    QQmlApplicationEngine engine;
    QQuickWindow* window =
        application.openWindow(engine, warmUp, options.benchmarkSeconds > 0 ? kBenchmarkSize : QSize());
    if (!window)
        return warmUp.finish() ? kRefused : explainMissingGraphics(engine, options);
    const auto finish = [&] { QCoreApplication::exit(saveScreenshot(*window, screenshot)); };
    if (options.benchmarkSeconds > 0) {
        application.services().clock.setPaced(false);
        benchmark.emplace(*window, *application.play(), options.benchmarkSeconds);
        QObject::connect(&*benchmark, &Benchmark::finished, window, [&](const QJsonObject& figures) {
            printJsonLine(figures);
            finish();
        });
    } else if (!options.screenshot.empty()) {
        QTimer::singleShot(kScreenshotDelay, window, finish);
    }
    return QCoreApplication::exec();
}

} // namespace
} // namespace coil

int main(int argc, char** argv) try {
    const auto parsed = coil::parseLaunchOptions(argc, argv);
    const auto* options = std::get_if<coil::LaunchOptions>(&parsed);
    if (!options)
        return *std::get_if<int>(&parsed);

    coil::configureGraphics(options->benchmarkSeconds == 0);
    int qtArgumentCount = 1;
    const QGuiApplication qt(qtArgumentCount, argv);
    QGuiApplication::setApplicationName("Coil");
    QGuiApplication::setDesktopFileName("games.coil.Coil");
    QGuiApplication::setWindowIcon(QIcon(":/icons/coil.svg"));
    return coil::run(*options);
} catch (const std::exception& error) {
    return coil::refuse(error.what());
}
