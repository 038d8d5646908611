#include "app/storage/level_library.h"
#include "app/storage/read_file.h"
#include "app/storage/write_file.h"
#include "hardware/rig/presets.h"
#include "hardware/rig/rig_file.h"
#include "tests/support/refusal_of.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <sys/stat.h>

#include <thread>

using namespace coil;
using namespace coil::testing;
using namespace std::string_literals;

class WriteFileTest : public QObject {
    Q_OBJECT

    std::string text() const { return readFile(m_path, "", 1); }
    void write(std::string_view bytes) const { writeFile(m_path.toStdString(), bytes); }
    FileKind kindOf(std::string_view bytes) const {
        write(bytes);
        return kindOfFile(m_path);
    }

    std::optional<QTemporaryDir> m_folder;
    QString m_path;

private Q_SLOTS:
    void init() { m_path = m_folder.emplace().filePath("file"); }

    void aKindIsToldByWhatTheFileHolds() {
        for (const std::string& name : builtInLevelNames())
            QCOMPARE(kindOf(openLevelText(name)), FileKind::Level);
        for (const led::Preset& preset : led::presets())
            QCOMPARE(kindOf(led::writeRig(preset.rig)), FileKind::Rig);
        QCOMPARE(kindOf("\xEF\xBB\xBF  Format=1\r\n" + std::string(1 << 20, '\n') + "Surface = 'cube'"),
                 FileKind::Level);
        QCOMPARE(kindOf("format = 1\nlevels = ['a']"), FileKind::Campaign);
        QCOMPARE(kindOf("<?xml version='1.0'?>\n<!-- mine -->\n<map width='1'/>"), FileKind::TiledMap);
        QCOMPARE(kindOf("\xFF\xFE<\0m\0a\0p\0 \0"s), FileKind::TiledMap);
        QCOMPARE(kindOf("<?xml version='1.0'?><tileset name='a'><!-- <map > --></tileset>"),
                 FileKind::Unknown);
        QCOMPARE(kindOf(R"({"type": "tileset", "tiles": []})"), FileKind::Unknown);
        QCOMPARE(kindOf("[General]\nformat=1\n[mode-cube]\nsurface=cube:16\n"), FileKind::Unknown);
    }

    void theOldFileStaysUntilTheCommit() {
        write("COILPLAY old");
        for (const auto appears : {OutputFile::Appears::Whole, OutputFile::Appears::AsItGrows}) {
            OutputFile(m_path, FileKind::Replay, {}, appears).write("new");
            QCOMPARE(text(), "COILPLAY old");
        }
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden), QStringList("file"));
    }

    void aFileThatChangesMeanwhileIsNotReplaced() {
        for (const char* theirs : {"made", "changed"}) {
            OutputFile file(m_path, FileKind::Unknown);
            file.write("mine");
            write(theirs);
            VERIFY_CONTAINS(refusalOf([&] { file.commit(); }), "another program");
            QCOMPARE(text(), theirs);
        }
    }

    void aLinkIsFollowedButAPipeIsRefused() {
        write("");
        const QString link = m_folder->filePath("link");
        QVERIFY(QFile::link(m_path, link));
        writeFile(link.toStdString(), "new", FileKind::Png);
        QCOMPARE(text(), "new");

        const std::string pipe = m_folder->filePath("pipe").toStdString();
        QCOMPARE(mkfifo(pipe.c_str(), 0600), 0);
        VERIFY_CONTAINS(refusalOf([&] { writeFile(pipe, "new"); }), "not an ordinary file");
    }

    void amendmentsFromManySidesAllCount() {
        constexpr int kEach = 25;
        const auto add = [this] {
            for (int count = 0; count < kEach; ++count)
                amendFile(m_path, FileKind::Unknown, [](const std::string& old) { return old + 'x'; });
        };
        {
            const std::array<std::jthread, 3> threads{std::jthread(add), std::jthread(add),
                                                      std::jthread(add)};
        }
        QCOMPARE(std::ssize(text()), 3 * kEach);
    }
};

QTEST_GUILESS_MAIN(WriteFileTest)
#include "write_file_test.moc"
