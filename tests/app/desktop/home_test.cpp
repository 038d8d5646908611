#include "app/desktop/home/match_form.h"
#include "app/game/live_match.h"
#include "core/base/refusal.h"
#include "core/level/campaign.h"
#include "core/modes/modes.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace coil;

class HomeTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<SettingsFile> m_file;
    std::optional<LevelShelf> m_shelf;

    void save(const QString& name, const QByteArray& text) {
        QFile file(m_folder->filePath(name));
        QVERIFY(file.open(QFile::WriteOnly));
        file.write(text);
    }
    void saveLevel(const QByteArray& name, const QByteArray& mode) {
        save(name + ".coil", "format = 1\nmode = '" + mode + "'\nsurface = 'torus:20x20'\n");
    }
    MatchForm formOf(const char* mode) {
        m_shelf->refresh();
        return {*findMode(mode), *m_shelf, *m_file};
    }

private Q_SLOTS:
    void init() {
        m_file.reset();
        m_folder.emplace();
        m_file.emplace(m_folder->filePath("settings.ini"));
        m_shelf.emplace(m_folder->path());
    }

    void everyChoiceCanBePlayed() {
        for (const Mode& mode : modes()) {
            MatchForm form = formOf(std::string(mode.name).c_str());
            for (int row = 0; row < std::ssize(form.rows()); ++row) {
                for (int choice = 0; choice < form.rows()[row].choices.size(); ++choice) {
                    form.choose(row, choice);
                    QCOMPARE(form.rows()[row].chosen, choice);
                    const MatchRequest request = form.request();
                    const LiveMatch match(makeSetup(request.level, request.options, request.people));
                    QCOMPARE(std::ssize(match.people()), request.people);
                }
            }
        }
    }

    void aDialShowsTheLevelsOwnValue() {
        const auto speedOf = [this](const QString& name, const QString& speed) {
            save(name + ".coil",
                 QString("format = 1\nname = '%1'\nmode = 'classic'\nsurface = 'plane:20x20'\n"
                         "[rules]\nspeed = %2")
                     .arg(name, speed)
                     .toUtf8());
            MatchForm form = formOf("classic");
            form.choose(MatchForm::kLevelRow, static_cast<int>(form.rows().front().choices.indexOf(name)));
            return form.rows().back().choices[form.rows().back().chosen];
        };
        QCOMPARE(speedOf("Usual", "8"), "Normal");
        QCOMPARE(speedOf("Quick", "12"), "Fast");
        QCOMPARE(speedOf("Crawl", "3"), "Level's own: 3");

        MatchForm form = formOf("classic");
        QVERIFY(form.request().options.settings.empty());
        form.choose(static_cast<int>(form.rows().size()) - 1,
                    static_cast<int>(form.rows().back().choices.indexOf("Normal")));
        QCOMPARE(adjusted(form.request().level, form.request().options).settings.at("speed"), 8 * kMilli);
    }

    void aSavedLevelIsOfferedUnderItsModeUntilItIsGone() {
        saveLevel("Mine", "rivals");
        QVERIFY(!formOf("classic").rows().front().choices.contains("Mine"));
        MatchForm form = formOf("rivals");
        form.choose(MatchForm::kLevelRow, static_cast<int>(form.rows().front().choices.indexOf("Mine")));
        QCOMPARE(formOf("rivals").request().level.name, "Mine");
        QFile::remove(m_folder->filePath("Mine.coil"));
        QCOMPARE(formOf("rivals").rows().front().chosen, 0);
    }

    void aBrokenFileIsNamedOnceAndTheRestAreOffered() {
        const QSignalSpy trouble(&*m_shelf, &LevelShelf::trouble);
        saveLevel("Bad", "clasic");
        saveLevel("Good", "classic");
        save("tour.coilcampaign", "format = 1\nlevels = ['Good.coil', 'Lost.coil']");
        formOf("classic");
        QCOMPARE(formOf("classic").rows().front().choices.back(), "Good");
        QCOMPARE(trouble.count(), 2);
        QVERIFY(trouble[0][0].toString().contains("Bad.coil:2"));
        QVERIFY(trouble[1][0].toString().contains("Lost.coil"));
    }

    void clearingALevelChoosesTheNext() {
        saveLevel("Mine", "glide");
        save("tour.coilcampaign", "\xEF\xBB\xBF"
                                  "Format = 1\r\nlevels = [' Meadow', 'Mine.coil']\r\n");
        MatchForm form = formOf("classic");
        QVERIFY(!form.request().step);
        form.choose(MatchForm::kLevelRow, static_cast<int>(form.rows().front().choices.size()) - 2);
        QCOMPARE(form.campaignName(), "tour");
        QVERIFY(form.request().step->hasNext);

        const QString id = form.request().step->id;
        form.chooseAfter(id);
        const std::vector<CampaignStep> steps = formOf("classic").campaignSteps({id});
        QCOMPARE(steps.size(), 2U);
        QVERIFY(steps[0].cleared && !steps[0].chosen && !steps[1].cleared && steps[1].chosen);
        QCOMPARE(form.request().level.mode, "glide");
        QVERIFY(!form.request().step->hasNext);
    }

    void aCampaignReadsBackAsItIsWritten() {
        const Campaign campaign{"Zoë's \"tour\"", {"classic", "a folder/ünï.coil"}};
        QCOMPARE(parseCampaign(campaignText(campaign), "tour"), campaign);
        QVERIFY_THROWS_EXCEPTION(Refusal, parseCampaign("format = 1\nlevels = []", "tour"));
        QVERIFY_THROWS_EXCEPTION(Refusal, parseCampaign("format = 2\nlevels = ['cube']", "tour"));
    }
};

QTEST_GUILESS_MAIN(HomeTest)
#include "home_test.moc"
