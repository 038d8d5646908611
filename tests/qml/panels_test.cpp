#include "app/desktop/application.h"
#include "app/desktop/thumbnails/thumbnails.h"
#include "tests/support/bot_replay.h"

#include <QQmlContext>
#include <QQmlEngine>
#include <QQmlExtensionPlugin>
#include <QTemporaryDir>
#include <QtQuickTest/quicktest.h>

#include <deque>

Q_IMPORT_QML_PLUGIN(CoilPlugin)

/// Gives each `tst_*.qml` the application as `application`, and itself as `fixture`.
class Fixture : public QObject {
    Q_OBJECT

public:
    Fixture() { coil::configureGraphics(true); }

    /// A new folder with these empty files in it. A name may lie in a sub-folder.
    Q_INVOKABLE QString folderWith(const QStringList& names) {
        const QDir folder(m_folders.emplace_back().path());
        for (const QString& name : names)
            if (!folder.mkpath(QFileInfo(name).path()) ||
                !QFile(folder.filePath(name)).open(QFile::WriteOnly))
                qFatal("The folder could not be filled");
        return folder.path();
    }

    /// Puts twenty seconds of bots into the replay folder.
    Q_INVOKABLE static void recordBotReplay(const QString& level, int bots) {
        coil::testing::recordBotReplay(level, level.toStdString(), 20, {.bots = bots});
    }

    /// Starts a built-in level for one person, with a setting as for `--set`.
    Q_INVOKABLE static void play(coil::PlayModel* model, const QString& level, const QString& setting) {
        model->start({.level = coil::openLevel(level.toStdString()),
                      .options = {.settings = {setting.toStdString()}},
                      .people = 1});
    }
    Q_INVOKABLE static void playTogether(coil::PlayModel* model, const QString& level, int people) {
        model->start({.level = coil::openLevel(level.toStdString()), .people = people});
    }
    /// Runs its match to the end, with nobody steering.
    Q_INVOKABLE static void playToEnd(coil::PlayModel* model) {
        model->game().match()->input(0).turn(0);
        while (model->match()->phase() != coil::Feed::Phase::Over)
            model->game().advance(std::chrono::milliseconds(100));
        model->finish();
    }

public Q_SLOTS:
    void qmlEngineAvailable(QQmlEngine* engine) {
        engine->addImportPath("qrc:/");
        engine->addImageProvider(coil::Thumbnails::kName, new coil::Thumbnails);
        engine->rootContext()->setContextProperty("application", new coil::Application(engine));
        engine->rootContext()->setContextProperty("fixture", this);
    }

private:
    std::deque<QTemporaryDir> m_folders;
};

QUICK_TEST_MAIN_WITH_SETUP(panels, Fixture)
#include "panels_test.moc"
