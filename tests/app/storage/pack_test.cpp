#include "app/storage/campaign.h"
#include "app/storage/folders.h"
#include "app/storage/level_library.h"
#include "app/storage/packs/pack_store.h"
#include "app/storage/write_file.h"
#include "tests/support/refusal_of.h"

#include <QDirIterator>
#include <QTemporaryDir>
#include <QTest>

using namespace coil;

class PackTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    static std::string levelCalled(const std::string& name) {
        return "format = 1\nname = '" + name + "'\nmode = 'classic'\nsurface = 'torus:20x20'\n";
    }
    QString save(const QString& name, const std::string& bytes) {
        const QString path = m_folder->filePath(name);
        QFileInfo(path).dir().mkpath(".");
        writeFile(path.toStdString(), bytes);
        return path;
    }
    /// Of a campaign called Tour, in a folder of its own, whose first level has the folder's name.
    QString packIn(const QString& folder, const std::string& rest = "levels = ['one.coil']") {
        save(folder + "/one.coil", levelCalled(folder.toStdString()));
        const QString campaign = save(folder + "/tour.coilcampaign", "format = 2\nname = 'Tour'\n" + rest);
        const QString pack = m_folder->filePath(folder + ".coilpack");
        makePack(openCampaign(campaign), campaign, pack);
        return pack;
    }
    QString refusalToInstall(const std::string& bytes) {
        const QString pack = save("given.coilpack", bytes);
        return testing::refusalOf([&pack] { installPack(pack); });
    }

private Q_SLOTS:
    void init() {
        m_folder.emplace();
        qputenv("XDG_DATA_HOME", m_folder->filePath("data").toUtf8());
    }

    void aPackNeedsNothingThatItWasMadeFrom() {
        save("other/one.coil", levelCalled("Other"));
        const QString pack = packIn("ada", "ending = 'Bye'\nlevels = ['Cube', './one.coil', "
                                           "{level = '../other/one.coil', text = 'Hi'}, 'one.coil']");
        QVERIFY(QDir(m_folder->filePath("ada")).removeRecursively());
        QVERIFY(QDir(m_folder->filePath("other")).removeRecursively());
        const QString installed = installPack(pack);
        const Campaign campaign = openCampaign(installed);
        QCOMPARE(campaign.steps,
                 (std::vector<Campaign::Step>{{"Cube"}, {"one.coil"}, {"2/one.coil", "Hi"}, {"one.coil"}}));
        QCOMPARE(campaign.ending, "Bye");
        QCOMPARE(openLevelHeader(campaignLevel(installed, "2/one.coil")).name, "Other");
        QCOMPARE(openLevel("tour/one").name, "ada");
        QCOMPARE(openLevel(pack.toStdString() + "/one.coil").name, "ada");
    }

    void namesakesLieSideBySideAndAnUpdateReplacesOnlyItsOwn() {
        const QString adas = installPack(packIn("ada"));
        const std::string id = openCampaign(adas).id;
        installPack(packIn("bo"));
        QCOMPARE(installPack(packIn("ada", "levels = ['cube', 'one.coil']")), adas);
        QCOMPARE(installedPacks().size(), 2);
        QVERIFY(openCampaign(adas).id == id && openCampaign(adas).steps.size() == 2);
        QCOMPARE(openLevel("tour-2/one").name, "bo");
        QCOMPARE(installedPackNamed("tour"), adas);
        VERIFY_CONTAINS(testing::refusalOf([] { installedPackNamed("Tour"); }), "several packs");
    }

    void anIdMakesAnUpdateFromAnywhere() {
        installPack(packIn("old", "id = 'mine'\nlevels = ['one.coil']"));
        installPack(packIn("new", "id = 'mine'\nlevels = ['one.coil']"));
        QCOMPARE(installedPacks().size(), 1);
        QCOMPARE(openLevel("tour/one").name, "new");
    }

    void noNameInAPackReachesTheFileSystem() {
        const std::string outside = save("outside.coil", levelCalled("Outside")).toStdString();
        VERIFY_CONTAINS(refusalToInstall(Pack::bytesOf({"Tour", {{outside}}}, {})), "it holds no");
        VERIFY_CONTAINS(refusalToInstall(Pack::bytesOf({"Tour", {{"../outside.coil"}}}, {})), "it holds no");
        QCOMPARE(refusalToInstall(Pack::bytesOf({.name = "../../Up", .steps = {{"../up.coil"}}, .id = "../x"},
                                                {{"../up.coil", levelCalled("Up")}})),
                 "");
        QStringList files;
        for (QDirIterator walk(m_folder->path(), QDir::Files, QDirIterator::Subdirectories); walk.hasNext();)
            files.append(QDir(m_folder->path()).relativeFilePath(walk.next()));
        files.sort();
        QCOMPARE(files, QStringList({"data/coil/packs/up.coilpack", "given.coilpack", "outside.coil"}));
    }

    void whatIsBrokenOrTooLargeIsRefusedAndTheOldVersionStays() {
        const Campaign tour{.name = "Tour", .steps = {{"one.coil"}}, .id = "tour"};
        const std::string whole = Pack::bytesOf(tour, {{"one.coil", levelCalled("Sound")}});
        QCOMPARE(refusalToInstall(whole), "");
        VERIFY_CONTAINS(refusalToInstall(whole.substr(0, whole.size() / 2)), "not a whole pack");
        VERIFY_CONTAINS(refusalToInstall(""), "given.coilpack: ");
        std::string flipped = whole;
        flipped[whole.find("one.coil") + 20] ^= 1;
        VERIFY_CONTAINS(refusalToInstall(flipped), "is damaged");
        VERIFY_CONTAINS(refusalToInstall(Pack::bytesOf(tour, {{"one.coil", "format = 1\nmode = 7 7"}})),
                        "given.coilpack/one.coil:2");
        VERIFY_CONTAINS(
            refusalToInstall(Pack::bytesOf(tour, {{"one.coil", std::string((16 << 20) + 1, '#')}})),
            "at most 16 MB");
        Pack::Files many;
        for (int file = 0; file < kMaxPackFiles; ++file)
            many[std::to_string(file)];
        VERIFY_CONTAINS(refusalToInstall(Pack::bytesOf(tour, many)), "at most 1000 files");
        QCOMPARE(openLevel("tour/one").name, "Sound");
    }

    void aCampaignWithAMissingLevelMakesNoPack() {
        VERIFY_CONTAINS(testing::refusalOf([this] { packIn("ada", "levels = ['lost.coil']"); }),
                        "ada/lost.coil");
        QVERIFY(!QFile::exists(m_folder->filePath("ada.coilpack")));
    }
};

QTEST_GUILESS_MAIN(PackTest)
#include "pack_test.moc"
