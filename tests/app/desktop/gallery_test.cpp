#include "app/game/score_key.h"
#include "app/storage/campaign.h"
#include "app/storage/level_library.h"
#include "app/storage/packs/pack_store.h"
#include "app/storage/write_file.h"
#include "tests/support/editor_window.h"
#include "tests/support/virtual_pad.h"

#include <QDir>
#include <QQmlExtensionPlugin>

Q_IMPORT_QML_PLUGIN(CoilPlugin)

using namespace coil;
using testing::Desktop;

namespace {

/// The snake clears it with its first move.
std::string snack(const std::string& name) {
    return "format = 1\nname = '" + name + "' # mine\nmode = 'classic'\nsurface = 'plane'\nmap = '''\n" +
           "........\n...>*...\n........\n'''\n[rules]\ngoal = 'eat'\ngoal-target = 1\n";
}

QString save(const QString& path, const std::string& text) {
    QFileInfo(path).dir().mkpath(".");
    writeFile(path.toStdString(), text);
    return path;
}

void type(Desktop& desktop, std::string_view text) {
    for (const char letter : text)
        QTest::keyClick(desktop.window, letter);
}

/// Any sooner would count as a double press.
void readAndAccept(Desktop& desktop) {
    QTest::qWait(500);
    QTest::keyClick(desktop.window, Qt::Key_Return);
}

} // namespace

class GalleryTest : public QObject {
    Q_OBJECT

    std::optional<testing::CleanSession> m_session;

public:
    static void initMain() { configureGraphics(true); }

private Q_SLOTS:
    void init() { m_session.emplace(); }

    void aLevelIsFoundRenamedDuplicatedAndTrashedByKeysAlone() {
        const QString path = save(folders::levels() + "/below/snack.coil", snack("Snack"));
        const std::string key = scoreKey(openLevel(path.toStdString()), {}, {Control::Person});
        ScoreStore(folders::scoresFile(), {})
            .add({QString::fromStdString(key), "Snack"}, {"Ada", -60, QDateTime::currentDateTime()});
        Desktop desktop;
        Gallery& gallery = *desktop.app.gallery();
        QTest::keyClick(desktop.window, Qt::Key_L, Qt::ControlModifier);
        QTest::keyClick(desktop.window, Qt::Key_F, Qt::ControlModifier);
        type(desktop, "SNACK classic");
        QTest::keyClick(desktop.window, Qt::Key_Down);
        EVENTUALLY(gallery.card().medal == "bronze");
        QCOMPARE(gallery.cards()->rowCount(), 1);

        QTest::keyClick(desktop.window, Qt::Key_F2);
        QTest::qWait(50);
        type(desktop, "Supper");
        readAndAccept(desktop);
        EVENTUALLY(gallery.card().title == "Supper" && gallery.card().medal == "bronze");
        QVERIFY(openLevelText(path.toStdString()).find("# mine") != std::string::npos);

        QTest::keyClick(desktop.window, Qt::Key_D, Qt::ControlModifier);
        EVENTUALLY(gallery.card().title == "Supper copy");
        const QString copy = gallery.card().source;
        QTest::keyClick(desktop.window, Qt::Key_Delete);
        readAndAccept(desktop);
        EVENTUALLY(gallery.card().source != copy);
        QVERIFY(!QFile::exists(copy));

        gallery.setSearch("supper");
        readAndAccept(desktop);
        EVENTUALLY(desktop.play().match());
        QCOMPARE(desktop.play().match()->level()->name, "Supper");
    }

    void aPackIsShownInstalledAndPlayedAndItsUpdateKeepsProgress() {
        const QString pack = m_session->filePath("gift.coilpack");
        const auto make = [&](const std::string& levels) {
            const QString tour =
                save(m_session->filePath("work/tour.coilcampaign"), "format = 2\nlevels = " + levels);
            makePack(openCampaign(tour), tour, pack);
        };
        save(m_session->filePath("work/one.coil"), snack("One"));
        save(m_session->filePath("work/two.coil"), snack("Two"));
        make("[{level = 'one.coil', text = 'Once'}, {level = 'two.coil', text = '<b>On</b>'}]");
        Desktop desktop;
        desktop.app.open(QUrl::fromLocalFile(pack));
        EVENTUALLY(desktop.control("Install and play") && desktop.control("Two"));
        QVERIFY(installedPacks().empty());
        readAndAccept(desktop);
        EVENTUALLY(desktop.control("Once"));
        readAndAccept(desktop);
        EVENTUALLY(desktop.play().isLive());
        QVERIFY(testing::xdotool("key Right"));
        EVENTUALLY(desktop.control("Next level"));
        Q_EMIT desktop.play().nextRequested();
        EVENTUALLY(desktop.control("<b>On</b>"));
        QTest::qWait(500);
        QTest::keyClick(desktop.window, Qt::Key_Escape);
        QCOMPARE(desktop.play().phase(), PlayModel::Phase::Idle);

        make("['one.coil', 'meadow', 'two.coil']");
        desktop.app.openPath(pack);
        EVENTUALLY(desktop.control("Update and play"));
        readAndAccept(desktop);
        EVENTUALLY(desktop.play().isLive());
        QCOMPARE(desktop.play().match()->level()->name, openLevel("meadow").name);

        desktop.play().leave();
        Gallery& gallery = *desktop.app.gallery();
        gallery.open(Gallery::Purpose::Play);
        gallery.setShelf(gallery.shelves()->rowCount() - 1);
        QVERIFY(gallery.kind() == Gallery::Kind::Pack && desktop.control("1/3"));
        QTest::keyClick(desktop.window, Qt::Key_Delete, Qt::ShiftModifier);
        readAndAccept(desktop);
        EVENTUALLY(installedPacks().empty() && gallery.shelf() == 0);
    }

    void aPadFindsTheGalleryAndPlaysALevelOfAnotherMode() {
        Desktop desktop;
        VirtualPad pad;
        EVENTUALLY(!desktop.app.padNames().isEmpty());
        const auto press = [&pad](SDL_GameControllerButton button) {
            pad.press(button);
            QTest::qWait(150);
        };
        for (int tries = 0;
             tries < 20 && desktop.window->activeFocusItem()->property("text") != "All levels…"; ++tries)
            press(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        press(SDL_CONTROLLER_BUTTON_A);
        Gallery& gallery = *desktop.app.gallery();
        EVENTUALLY(gallery.purpose() == Gallery::Purpose::Play);
        press(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        for (int shelf = 0; shelf < 3; ++shelf)
            press(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        EVENTUALLY(gallery.title() == "Rivals" && gallery.current() == 1);
        const QString title = gallery.card().title;
        press(SDL_CONTROLLER_BUTTON_A);
        EVENTUALLY(desktop.play().match() || desktop.app.story()->isShown());
        desktop.app.story()->goOn();
        QCOMPARE(desktop.play().match()->level()->name, title.toStdString());
    }

    void aSearchFindsTheLevelsOfTheUsersOwnCampaign() {
        save(folders::levels() + "/snack.coil", snack("Snack"));
        save(folders::levels() + "/a.coilcampaign",
             "format = 1\nname = 'Picnic'\nlevels = ['snack.coil', 'glide']");
        Desktop desktop;
        QTest::keyClick(desktop.window, Qt::Key_L, Qt::ControlModifier);
        QTest::keyClick(desktop.window, Qt::Key_F, Qt::ControlModifier);
        type(desktop, "picnic");
        EVENTUALLY(desktop.app.gallery()->cards()->rowCount() == 2);
    }

    void aLooseCampaignPlaysWhereItLies() {
        save(m_session->filePath("work/one.coil"), snack("One"));
        Desktop desktop;
        desktop.app.openPath(
            save(m_session->filePath("work/lost.coilcampaign"), "format = 1\nlevels = ['x.coil']"));
        EVENTUALLY(desktop.app.property("notice").toString().contains("work/x.coil"));
        desktop.app.openPath(
            save(m_session->filePath("work/tour.coilcampaign"), "format = 1\nlevels = ['one.coil']"));
        EVENTUALLY(desktop.play().match());
        QCOMPARE(desktop.play().match()->level()->name, "One");
    }

    void aCampaignIsOrderedWrittenPlayedAndPacked() {
        save(folders::levels() + "/snack.coil", snack("Snack"));
        testing::EditorWindow editing;
        CampaignEditor& campaign = *editing.editor.campaign();
        editing.key(Qt::Key_G, Qt::ControlModifier);
        editing.key(Qt::Key_Return);
        EVENTUALLY(editing.app.home()->catalog().isCurrent());
        for (const char* name : {"reactor", "meadow", "snack"}) {
            editing.app.gallery()->setSearch(name);
            editing.key(Qt::Key_Return);
        }
        editing.key(Qt::Key_Escape);
        editing.key(Qt::Key_Escape);

        const QPoint first = editing.pixelIn("steps", {0.05, 0.5});
        QTest::mousePress(editing.window, Qt::LeftButton, {}, editing.pixelIn("3"));
        QTest::mouseMove(editing.window, first);
        QTest::mouseRelease(editing.window, Qt::LeftButton, {}, first);
        EVENTUALLY(campaign.current() == 0 && campaign.title() == "Snack");
        editing.key(Qt::Key_Right);
        editing.key(Qt::Key_Right, Qt::ControlModifier);
        editing.key(Qt::Key_Left);
        editing.key(Qt::Key_Tab);
        type(editing, "Onwards");
        editing.key(Qt::Key_Escape);
        editing.key(Qt::Key_Delete);
        QCOMPARE(campaign.count(), 2);
        editing.key(Qt::Key_Z, Qt::ControlModifier);
        editing.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(campaign.story(), "");
        editing.key(Qt::Key_Y, Qt::ControlModifier);

        editing.key(Qt::Key_Home);
        editing.key(Qt::Key_F5);
        EVENTUALLY(editing.play().isLive());
        QVERIFY(testing::xdotool("key Right"));
        EVENTUALLY(editing.control("Next level"));
        Q_EMIT editing.play().nextRequested();
        QVERIFY(editing.control("Onwards"));
        readAndAccept(editing);
        QCOMPARE(editing.play().match()->level()->name, openLevel("meadow").name);
        editing.play().leave();

        const QString pack = m_session->filePath("gift.coilpack");
        campaign.setName("../Tour");
        campaign.makePack(pack);
        EVENTUALLY(QFile::exists(pack));
        const std::vector<Campaign::Step> steps{{"snack.coil"}, {"meadow", "Onwards"}, {"reactor"}};
        QCOMPARE(openCampaign(folders::levels() + "/tour.coilcampaign").steps, steps);
        QCOMPARE(openCampaign(pack).steps, steps);
        QVERIFY(editing.app.home()->progress().cleared().empty());
    }
};

QTEST_MAIN(GalleryTest)
#include "gallery_test.moc"
