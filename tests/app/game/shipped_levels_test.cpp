#include "app/storage/campaign.h"
#include "app/storage/level_library.h"
#include "app/storage/write_file.h"
#include "core/modes/configure.h"
#include "tests/support/bot_medal.h"

#include <QTest>

#include <fstream>
#include <map>

using namespace coil;

namespace {

constexpr std::uint64_t kLastSeedTried = 500;

using Seeds = std::map<std::string, std::uint64_t>; ///< By the name of the level.

Seeds readGoldSeeds() {
    Seeds seeds;
    std::ifstream file(GOLD_SEEDS);
    for (std::string name; file >> name;)
        file >> seeds[name];
    return seeds;
}

std::vector<std::string> campaignLevels() {
    std::vector<std::string> names;
    for (const QString& path : builtInCampaigns())
        for (const Campaign::Step& step : openCampaign(path).steps)
            names.push_back(step.level);
    return names;
}

bool earnsGold(const Level& level, std::uint64_t seed) {
    return testing::medalEarnedBy("normal", level, seed) == Medal::Gold;
}

/// Each level gets the first seed that earns gold.
void renewGoldSeeds() {
    std::string text;
    for (const std::string& name : campaignLevels()) {
        const Level level = openLevel(name);
        std::uint64_t seed = 1;
        while (seed < kLastSeedTried && !earnsGold(level, seed))
            ++seed;
        text += name + ' ' + std::to_string(seed) + '\n';
    }
    writeFile(GOLD_SEEDS, text);
}

void addLevelRows(const std::vector<std::string>& names) {
    QTest::addColumn<QString>("name");
    for (const std::string& name : names)
        QTest::newRow(name.c_str()) << QString::fromStdString(name);
}

} // namespace

class ShippedLevelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (qEnvironmentVariableIsSet("COIL_RENEW_SEEDS"))
            renewGoldSeeds();
    }

    void itPassesTheCheckAndHasADescriptionAndMedals_data() { addLevelRows(builtInLevelNames()); }
    void itPassesTheCheckAndHasADescriptionAndMedals() {
        QFETCH(QString, name);
        const Level level = openLevel(name.toStdString());
        QVERIFY(!level.description.empty());
        // A match of Trails ends at a set score, so there is only the bronze for winning it.
        QVERIFY(level.mode == "trails" || (termsOf(level).silver > 0 && termsOf(level).gold > 0));
        if (!level.isDrawn)
            return; // Only drawn maps are checked.
        for (const Finding& finding : checkLevel(level))
            QFAIL(finding.cause.c_str());
    }

    void eachModeHasACampaignOfTenLevelsWithAnEnding() {
        std::map<std::string, int> campaignsByMode;
        for (const QString& path : builtInCampaigns()) {
            const Campaign campaign = openCampaign(path);
            QVERIFY2(campaign.steps.size() >= 10 && !campaign.ending.empty(), campaign.name.c_str());
            const Level first = openLevel(campaign.steps.front().level);
            ++campaignsByMode[first.mode];
            int cubes = 0;
            for (const Campaign::Step& step : campaign.steps) {
                const Level level = openLevel(step.level);
                QCOMPARE(level.mode, first.mode);
                cubes += level.surface.shape() == Shape::Cube;
            }
            QVERIFY2(cubes >= (bodyOf(first).makeBot ? 1 : 3), campaign.name.c_str());
        }
        QCOMPARE(campaignsByMode.size(), modes().size() - 1); // Trails is for parties.
    }

    void aBotEarnsGold_data() { addLevelRows(campaignLevels()); }
    void aBotEarnsGold() {
        QFETCH(QString, name);
        const std::uint64_t seed = readGoldSeeds()[name.toStdString()];
        QVERIFY2(seed > 0 && earnsGold(openLevel(name.toStdString()), seed),
                 "If the level or a bot has changed, run this test with COIL_RENEW_SEEDS=1");
    }
};

QTEST_GUILESS_MAIN(ShippedLevelsTest)
#include "shipped_levels_test.moc"
