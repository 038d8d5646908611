// Pictures every mode on every surface, and with several people, all in one window.
// Usage: sheet FOLDER [PATTERN]. Each picture whose name matches is saved, and also put on a page of six.

#include "app/desktop/graphics.h"
#include "app/storage/level_library.h"
#include "core/modes/modes.h"
#include "tests/support/desktop.h"
#include "tests/support/virtual_pad.h"

#include <QPainter>
#include <QQmlExtensionPlugin>

#include <deque>

Q_IMPORT_QML_PLUGIN(CoilPlugin)

namespace {

using namespace coil;
using namespace std::chrono_literals;

struct Screenshot {
    QString name;
    std::string mode;
    std::optional<Surface> surface;
    std::optional<View> view;
    QString quality = "low";
    int people = 1;
    QSize size{1280, 720};
    bool isBriefing = false;
};

void addSurfaces(std::vector<Screenshot>& all, const std::string& mode) {
    const int scale = mode == "blaze" ? 2 : 1;
    for (const Surface& surface : {Surface::plane(36 * scale, 22 * scale),
                                   Surface::torus(36 * scale, 22 * scale), Surface::cube(20 * scale)}) {
        const QString name = QString::fromStdString(mode + '-' + std::string(nameOf(surface.shape())));
        all.push_back({name + "-flat", mode, surface, View::Flat});
        for (const char* quality : {"low", "high"})
            all.push_back({name + "-3d-" + quality, mode, surface, View::Solid, quality});
        all.push_back({name + "-chase", mode, surface, View::Chase});
    }
}

void addPeople(std::vector<Screenshot>& all, const std::string& mode) {
    for (const int people : {1, 2, 4, 8})
        for (const QSize size : {QSize(960, 600), QSize(1920, 1080)})
            for (const bool isBriefing : {true, false})
                all.push_back({.name = QString("%1-people%2-%3-%4")
                                           .arg(mode.c_str())
                                           .arg(people)
                                           .arg(size.width())
                                           .arg(isBriefing ? "start" : "play"),
                               .mode = mode,
                               .people = people,
                               .size = size,
                               .isBriefing = isBriefing});
}

void letBotsSteer(PlayModel& play, std::chrono::seconds time) {
    for (const int seat : play.match()->people())
        play.game().match()->input(seat).handOver();
    for (auto played = 0ms; played < time; played += 100ms)
        play.game().advance(100ms);
}

QImage pictureOf(testing::Desktop& desktop, const Screenshot& shot) {
    std::deque<VirtualPad> pads(std::max(shot.people - Seating::kKeySets, 0));
    desktop.app.services().pads.poll();
    desktop.app.services().preferences.chooseQuality(shot.quality == "high" ? Preferences::Quality::High
                                                                            : Preferences::Quality::Low);
    desktop.window->resize(shot.size);
    PlayModel& play = desktop.play();
    play.start({.level = openLevel(shot.mode),
                .options = {.surface = shot.surface, .seed = 2},
                .people = shot.people,
                .view = shot.view,
                .keepsScores = false,
                .recorded = MatchRequest::Recorded::Never});
    if (!shot.isBriefing)
        letBotsSteer(play, shot.people == 1 ? 14s : 6s);
    // Frames are dear and time is not, so the cameras and effects get theirs without any.
    for (int step = 0; step < 20; ++step) {
        if (!shot.isBriefing)
            play.game().advance(50ms);
        play.view()->picture()->draw(*play.game().match(), 0.05F);
    }
    Q_EMIT desktop.app.services().clock.beat(0);
    QTest::qWait(350); // for the window's size, and the interface's transitions
    const QImage picture = desktop.window->grabWindow();
    play.leave();
    QTest::qWait(1);
    return picture;
}

/// Two across and three down, each under its name.
QImage pageOf(std::span<const std::pair<QString, QImage>> pictures) {
    constexpr QSize kCell(960, 600);
    constexpr int kTitleHeight = 28;
    QImage page(2 * (kCell.width() + 8),
                static_cast<int>(pictures.size() + 1) / 2 * (kCell.height() + kTitleHeight),
                QImage::Format_RGB32);
    page.fill(Qt::darkGray);
    QPainter painter(&page);
    painter.setFont(QFont("Inter", 14));
    for (int index = 0; const auto& [name, picture] : pictures) {
        const QPoint corner(index % 2 * (kCell.width() + 8), index / 2 * (kCell.height() + kTitleHeight));
        painter.drawText(QRect(corner, QSize(kCell.width(), kTitleHeight)), Qt::AlignCenter, name);
        painter.drawImage(corner + QPoint(0, kTitleHeight),
                          picture.scaled(kCell, Qt::KeepAspectRatio, Qt::SmoothTransformation));
        ++index;
    }
    return page;
}

void save(const QImage& image, const QString& path) {
    if (!image.save(path, nullptr, 80))
        qFatal("%s could not be written", qPrintable(path));
    qInfo().noquote() << path;
}

} // namespace

int main(int argc, char** argv) try {
    configureGraphics(true);
    const QGuiApplication qt(argc, argv);
    const QDir folder(QCoreApplication::arguments().value(1));
    const QRegularExpression pattern(QCoreApplication::arguments().value(2));

    std::vector<Screenshot> all;
    for (const auto add : {addSurfaces, addPeople})
        for (const Mode& mode : modes())
            add(all, std::string(mode.name));
    std::erase_if(all, [&pattern](const Screenshot& shot) { return !shot.name.contains(pattern); });
    if (all.empty() || !folder.mkpath(".")) {
        qCritical(
            "No picture's name matches, or the folder cannot be made. Names are like glide-torus-3d-high, "
            "haunt-cube-chase and blaze-people4-960-start.");
        return 1;
    }

    testing::Desktop desktop({}, Application::Panel::Settings);
    std::vector<std::pair<QString, QImage>> page;
    for (int pages = 0; const Screenshot& shot : all) {
        page.emplace_back(shot.name, pictureOf(desktop, shot));
        save(page.back().second, folder.filePath(shot.name + ".png"));
        if (page.size() == 6 || &shot == &all.back())
            save(pageOf(std::exchange(page, {})),
                 folder.filePath(QString("page-%1.png").arg(++pages, 2, 10, QChar('0'))));
    }
} catch (const std::exception& error) {
    qFatal("%s", error.what());
}
