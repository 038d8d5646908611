#include "app/desktop/home/match_form.h"
#include "app/desktop/home/preview_match.h"
#include "app/desktop/window/attention.h"
#include "app/storage/campaign.h"
#include "app/storage/level_library.h"
#include "core/base/refusal.h"
#include "core/level/campaign.h"
#include "core/modes/modes.h"

#include <QKeyEvent>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace coil;

class HomeTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<SettingsFile> m_file;
    std::optional<LevelCatalog> m_catalog;

    void save(const QString& name, const QByteArray& text) {
        QFile file(m_folder->filePath(name));
        QVERIFY(file.open(QFile::WriteOnly));
        file.write(text);
    }
    void saveLevel(const QByteArray& name, const QByteArray& mode) {
        save(name + ".coil", "format = 1\nmode = '" + mode + "'\nsurface = 'torus:20x20'\n");
    }
    MatchForm formOf(const char* mode) {
        m_catalog->refresh();
        if (!QTest::qWaitFor([this] { return m_catalog->isCurrent(); }, 20'000))
            qFatal("The folder was not listed");
        return {*findMode(mode), *m_catalog, *m_file};
    }
    static std::vector<OptionRow> rowsOf(const MatchForm& form) {
        return form.rows(openLevel(form.source()));
    }
    static MatchRequest requestOf(const MatchForm& form) { return form.request(openLevel(form.source())); }

private Q_SLOTS:
    void init() {
        m_file.reset();
        m_catalog.reset();
        m_folder.emplace();
        qputenv("XDG_DATA_HOME", m_folder->filePath(".data").toUtf8());
        m_file.emplace(m_folder->filePath("settings.ini"));
        m_catalog.emplace(m_folder->path());
    }

    void everyChoiceCanBePlayed() {
        for (const Mode& mode : modes()) {
            MatchForm form = formOf(std::string(mode.name).c_str());
            for (int row = 0; row < std::ssize(rowsOf(form)); ++row) {
                for (int choice = 0; choice < rowsOf(form)[row].choices.size(); ++choice) {
                    form.choose(rowsOf(form)[row], choice);
                    QCOMPARE(rowsOf(form)[row].chosen, choice);
                    const MatchRequest request = requestOf(form);
                    const LiveMatch match(makeSetup(request.level, request.options, request.people));
                    QCOMPARE(std::ssize(match.people()), request.people);
                }
            }
        }
    }

    void twistsAreRememberedAndKeepARunOutOfItsCampaign() {
        save("one.coil", "format = 1\nname = 'One'\nmode = 'classic'\nsurface = 'plane:20x20'\n");
        save("tour.coilcampaign", "format = 1\nname = 'Tour'\nlevels = ['one.coil']\n");
        MatchForm form = formOf("classic");
        form.choose(rowsOf(form).front(), static_cast<int>(rowsOf(form).front().choices.indexOf("1. One")));
        const auto twist = [&form](const QString& name) {
            const std::vector<TwistRow> rows = form.twistRows(openLevel(form.source()));
            return *std::ranges::find(rows, name, &TwistRow::name);
        };
        QVERIFY(requestOf(form).step);
        for (const char* name : {"twin", "poison", "swap-ends"})
            form.toggle(twist(name));
        QVERIFY(!twist("swap-ends").available);
        const MatchRequest twisted = requestOf(formOf("classic"));
        QCOMPARE(twisted.options.twists, (std::vector<std::string>{"poison", "twin"}));
        QVERIFY(!twisted.step);

        QVERIFY(form.chooseLevel(form.entry().id));
        QVERIFY(requestOf(form).step);
        const std::vector<OptionRow> rows = rowsOf(form);
        form.choose(*std::ranges::find(rows, QString("Board size"), &OptionRow::label), 1);
        QVERIFY(requestOf(form).options.surface == Surface::plane(16, 12));
        QVERIFY(!requestOf(form).step);
    }

    void aDialShowsTheLevelsOwnValue() {
        const auto speedOf = [this](const QString& name, const QString& speed) {
            save(name + ".coil",
                 QString("format = 1\nname = '%1'\nmode = 'classic'\nsurface = 'plane:20x20'\n"
                         "[rules]\nspeed = %2")
                     .arg(name, speed)
                     .toUtf8());
            MatchForm form = formOf("classic");
            form.choose(rowsOf(form).front(), static_cast<int>(rowsOf(form).front().choices.indexOf(name)));
            return rowsOf(form).back().choices[rowsOf(form).back().chosen];
        };
        QCOMPARE(speedOf("Usual", "8"), "Normal");
        QCOMPARE(speedOf("Quick", "12"), "Fast");
        QCOMPARE(speedOf("Crawl", "3"), "Level's own: 3");

        MatchForm form = formOf("classic");
        QVERIFY(requestOf(form).options.settings.empty());
        form.choose(rowsOf(form).back(), static_cast<int>(rowsOf(form).back().choices.indexOf("Normal")));
        QCOMPARE(adjusted(requestOf(form).level, requestOf(form).options).settings.at("speed"), 8 * kMilli);
    }

    void aSavedLevelIsOfferedUnderItsModeUntilItIsGone() {
        saveLevel("Mine", "rivals");
        QVERIFY(!rowsOf(formOf("classic")).front().choices.contains("Mine"));
        MatchForm form = formOf("rivals");
        form.choose(rowsOf(form).front(), static_cast<int>(rowsOf(form).front().choices.indexOf("Mine")));
        QCOMPARE(requestOf(formOf("rivals")).level.name, "Mine");
        QFile::remove(m_folder->filePath("Mine.coil"));
        QCOMPARE(rowsOf(formOf("rivals")).front().chosen, 0);
    }

    void aBrokenFileIsNamedOnceAndTheRestAreOffered() {
        const QSignalSpy trouble(&*m_catalog, &LevelCatalog::trouble);
        saveLevel("Bad", "clasic");
        saveLevel("Good", "classic");
        save("tour.coilcampaign", "format = 1\nlevels = ['Good.coil', 'Lost.coil']");
        formOf("classic");
        QCOMPARE(rowsOf(formOf("classic")).front().choices.back(), "Good");
        QCOMPARE(trouble.count(), 1);
        QVERIFY(trouble[0][0].toString().contains("Bad.coil:2"));
        QVERIFY(trouble[0][0].toString().contains("Lost.coil"));
    }

    void aHeaderSaysWhatTheWholeLevelSays_data() {
        QTest::addColumn<QByteArray>("text");
        const QByteArray rest = "format = 1\nsurface = 'plane'\nmap = '''\n>..\n.=.\n'''\n";
        QTest::newRow("first") << "name = 'A = B'\nmode = 'glide'\n" + rest;
        QTest::newRow("below the map") << rest + "mode = 'glide'\nname = 'Late'";
        QTest::newRow("from Notepad")
            << "\xEF\xBB\xBF Name='Zoe' # hers\r\n\r\n\"MODE\" = 'Glide'\r\n" + rest;
        QTest::newRow("in a comment") << "# name = 'Old'\nmode = 'glide'\n" + rest;
        QTest::newRow("over two lines") << "name = '''\nLong'''\nmode = 'glide'\n" + rest;
        QTest::newRow("of a thing") << "mode = 'haunt'\n" + rest + "[[monster-kind]]\nname = 'bat'";
    }
    void aHeaderSaysWhatTheWholeLevelSays() {
        QFETCH(QByteArray, text);
        save("file.coil", text);
        const std::string path = m_folder->filePath("file.coil").toStdString();
        QCOMPARE(openLevelHeader(path).name, openLevel(path).name);
        QCOMPARE(openLevelHeader(path).mode, openLevel(path).mode);
    }

    void theListReadsNoMapAndNamesOnlyAFewBrokenFiles() {
        const QSignalSpy trouble(&*m_catalog, &LevelCatalog::trouble);
        save("Torn.coil", "format = 1\nmode = 'classic'\nmap = '''\n###");
        for (int index = 0; index < 50; ++index)
            saveLevel(QByteArray::number(index), "clasic");
        QCOMPARE(rowsOf(formOf("classic")).front().choices.back(), "Torn");
        QCOMPARE(trouble.count(), 1);
        QVERIFY(trouble[0][0].toString().endsWith(": 47"));
    }

    void aPreviewOpensInMidMatchUnlessItsMapIsTooLarge() {
        MatchRequest request{.level = openLevel("classic"), .options = {.bots = 1}};
        QVERIFY(PreviewMatch::isWithinLimit(request));
        PreviewMatch preview(request);
        QCOMPARE(preview.match().seatCount(), 2);
        QVERIFY(preview.match().people().empty() && preview.match().world().tick() > 0);
        request.options.surface = Surface::plane(1024, 1024);
        QVERIFY(!PreviewMatch::isWithinLimit(request));
    }

    void attentionLapsesUntilTheNextInputAndGoesWithTheFocus() {
        Attention attention(std::chrono::milliseconds(20));
        QObject window;
        window.installEventFilter(&attention);
        const QSignalSpy changes(&attention, &Attention::changed);
        QVERIFY(attention.isPaid());
        QTRY_VERIFY(!attention.isPaid());

        QEvent repaint(QEvent::UpdateRequest);
        QCoreApplication::sendEvent(&window, &repaint);
        QVERIFY(!attention.isPaid());
        QKeyEvent key(QEvent::KeyPress, Qt::Key_Left, {});
        QCoreApplication::sendEvent(&window, &key);
        QVERIFY(attention.isPaid());
        attention.setFocus(false);
        QVERIFY(!attention.isPaid());
        QCOMPARE(changes.size(), 3);
    }

    void clearingALevelChoosesTheNext() {
        saveLevel("Mine", "glide");
        save("tour.coilcampaign", "\xEF\xBB\xBF"
                                  "Format = 1\r\nlevels = [' Meadow', 'Mine.coil']\r\n");
        MatchForm form = formOf("classic");
        QVERIFY(form.chooseLevel("tour.coilcampaign:Meadow"));
        QCOMPARE(requestOf(form).step->campaign, "tour");
        QVERIFY(requestOf(form).step->hasNext);

        const QString id = requestOf(form).step->id;
        form.chooseAfter(id);
        const std::vector<CampaignStep> steps = formOf("classic").campaignSteps({id});
        QCOMPARE(steps.size(), 2U);
        QVERIFY(steps[0].cleared && !steps[0].chosen && !steps[1].cleared && steps[1].chosen);
        QCOMPARE(requestOf(form).level.mode, "glide");
        QVERIFY(!requestOf(form).step->hasNext);
    }

    void aStepKnowsItsPlaceAndItsTextsEvenIfItsLevelComesTwice() {
        QDir(m_folder->path()).mkdir("trip");
        saveLevel("trip/Mine", "classic");
        save("trip/tour.coilcampaign", "format = 2\r\nending = 'Done'\r\nlevels = ['Mine.coil', "
                                       "{ Level = 'Mine.coil', text = '''\r\nOnce\r\nmore\r\n''' }]");
        MatchForm form = formOf("classic");
        QVERIFY(form.chooseLevel("trip/Mine.coil") && !requestOf(form).step);
        form.chooseAfter("trip/tour.coilcampaign:Mine.coil");
        const MatchRequest::Step step = requestOf(form).step.value_or(MatchRequest::Step());
        QCOMPARE(QStringList({step.text, step.ending}), QStringList({"Once\nmore", "Done"}));
        QVERIFY(step.number == 2 && step.count == 2 && !step.hasNext);
    }

    /// Their progress has always been kept under these names.
    void theLevelsOfBuiltInCampaignsGoByTheirOwnNames() {
        QVERIFY(!builtInCampaigns().empty());
        for (const QString& path : builtInCampaigns()) {
            const Campaign campaign = openCampaign(path);
            MatchForm form = formOf(openLevel(campaign.steps.front().level).mode.c_str());
            for (const Campaign::Step& step : campaign.steps) {
                QVERIFY2(form.chooseLevel(QString::fromStdString(step.level)), step.level.c_str());
                QCOMPARE(form.source(), step.level);
            }
        }
    }

    void aCampaignReadsBackAsItIsWritten() {
        const Campaign campaign{"Zoë's \"tour\"",
                                {{"classic", "One.\n\nIt's \"two\"."}, {"a folder/ünï.coil"}},
                                "The end",
                                "Zoë",
                                "z1"};
        QCOMPARE(parseCampaign(campaignText(campaign), "tour"), campaign);
        QVERIFY_THROWS_EXCEPTION(Refusal, parseCampaign("format = 1\nlevels = []", "tour"));
        QVERIFY_THROWS_EXCEPTION(Refusal, parseCampaign("format = 3\nlevels = ['cube']", "tour"));
    }
};

QTEST_GUILESS_MAIN(HomeTest)
#include "home_test.moc"
