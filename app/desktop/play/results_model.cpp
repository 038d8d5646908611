#include "app/desktop/play/results_model.h"

#include "app/base/clock_text.h"
#include "app/game/match_words.h"
#include "app/storage/built_in_words.h"
#include "core/look/skins.h"
#include "core/modes/modes.h"

namespace coil {
namespace {

constexpr std::size_t kMostStatistics = 4;

/// The most telling come first.
constexpr std::pair<Cue, Phrase> kCountedCues[]{
    {Cue::LoopClosed, Phrase("Results", "Loops")},   {Cue::Parried, Phrase("Results", "Parries")},
    {Cue::Spotted, Phrase("Results", "Times seen")}, {Cue::Caught, Phrase("Results", "Times caught")},
    {Cue::Hid, Phrase("Results", "Times hidden")},   {Cue::RivalCrashed, Phrase("Results", "Rivals cut off")},
    {Cue::Bounty, Phrase("Results", "Bounties")},    {Cue::Ate, Phrase("Results", "Meals")},
    {Cue::DoorOpened, Phrase("Results", "Doors")},   {Cue::Warped, Phrase("Results", "Warps")}};

/// A campaign of the user's is told from another of its name by the file, with which its steps' ids begin.
QString timeKeyOf(const MatchRequest::Step& step) {
    const QString campaign = (step.campaign + ' ' + step.id.section(':', 0, -2)).trimmed();
    return "seconds-played/" + QString::fromLatin1(QUrl::toPercentEncoding(campaign));
}

QString shortfallText(const NextMedal& next, Ranking ranking) {
    const double seconds = std::ceil(10.0 * next.shortfall / kTicksPerSecond) / 10;
    const QString amount = ranking == Ranking::Time
                               ? ResultsModel::tr("%1 seconds").arg(QLocale().toString(seconds, 'f', 1))
                               : QString::number(next.shortfall);
    return (next.medal == Medal::Gold ? ResultsModel::tr("%1 short of gold")
                                      : ResultsModel::tr("%1 short of silver"))
        .arg(amount);
}

} // namespace

ResultsModel::ResultsModel(SettingsFile& settings, SkinsModel& skinsModel)
    : m_settings(settings), m_skins(skinsModel) {
    connect(&skinsModel, &SkinsModel::counted, this, &ResultsModel::noteUnlockedSkin);
}

void ResultsModel::open() {
    static_cast<ResultFigures&>(*this) = {};
    m_counts = {};
    m_medalsGained = 0;
    m_statistics.setRows({});
    Q_EMIT changed();
}

void ResultsModel::follow(const Feed& feed) {
    for (const change::Effect& effect : feed.effects())
        if (effect.seat != kNoSeat && feed.controlOf(effect.seat) != Control::Bot)
            ++m_counts[static_cast<int>(effect.cue)];
}

void ResultsModel::conclude(const Game& game) {
    const Scene& scene = game.match()->scene();
    const Verdict verdict = verdictOf(scene);
    const std::vector<int> people = game.match()->people();
    const std::vector<Standing> standings = standingsOf(scene);
    isWon = verdict.outcome == Outcome::Won && isClearedByPeople(scene);
    points = pointsOf(scene, standings[people.empty() ? 0 : people.front()]);
    if (people.size() == 1) {
        awardMedal(game, standings[people.front()]);
        listStatistics(scene, standings[people.front()]);
    }
    if (const auto& step = game.request().step; step && !people.empty())
        addToCampaign(game, *step);
    Q_EMIT changed();
}

QString ResultsModel::countedTo(double share) const {
    return scoreText(static_cast<int>(std::lround(share * points)));
}

void ResultsModel::awardMedal(const Game& game, const Standing& person) {
    const Scene& scene = game.match()->scene();
    if (scene.stage()[Field::Helped] != 0)
        return;
    const Terms terms = termsOf(*game.match()->level());
    const Medal won = medalOf(terms, scene, person);
    const Medal former = medalOfBest(terms, game.formerBest(), true);
    const QStringList usual{tr("No medal"), tr("Bronze"), tr("Silver"), tr("Gold")};
    const QStringList first{{}, tr("New medal: bronze!"), tr("New medal: silver!"), tr("New medal: gold!")};
    medal = static_cast<int>(won);
    isNewMedal = won > former && game.request().keepsScores;
    medalTitle = (isNewMedal ? first : usual).at(medal);
    if (won == Medal::None)
        nextMedal = terms.challenge == Challenge::Goal                       ? tr("Reach the goal for bronze")
                    : terms.challenge == Challenge::Score && scene.player(1) ? tr("Score and win for bronze")
                    : points <= terms.par ? tr("%1 short of bronze").arg(terms.par + 1 - points)
                                          : tr("Play to the end for bronze");
    else if (const std::optional<NextMedal> next = coil::nextMedal(terms, points))
        nextMedal = shortfallText(*next, terms.ranking);

    if (isNewMedal) {
        m_table = keyAtSpeed(game.table().key, kFullSpeed);
        m_medalsGained = medal - static_cast<int>(former);
        m_skins.refresh();
    }
}

void ResultsModel::listStatistics(const Scene& scene, const Standing& person) {
    std::vector<Statistic> rows;
    if (scene.stage().as<Ranking>(Field::Ranking) != Ranking::Time || !verdictOf(scene).reachedGoal())
        rows.push_back({tr("Time"), clockText(ticksPlayed(scene))});
    if (person.length > 1)
        rows.push_back({tr("Length"), QString::number(person.length)});
    for (const auto& [cue, label] : kCountedCues)
        if (const int count = m_counts[static_cast<int>(cue)]; count > 0 && rows.size() < kMostStatistics)
            rows.push_back({translated(label), QString::number(count)});
    m_statistics.setRows(rows);
}

void ResultsModel::addToCampaign(const Game& game, const MatchRequest::Step& step) {
    constexpr int kMostSeconds = 1000 * 3600;

    int seconds = (ticksPlayed(game.match()->scene()) + kTicksPerSecond / 2) / kTicksPerSecond;
    if (!step.id.isEmpty() && seconds > 0) {
        seconds += std::clamp(m_settings.value(timeKeyOf(step)).toInt(), 0, kMostSeconds);
        m_settings.setValue(timeKeyOf(step), seconds);
    }
    if (!game.isCleared() || step.hasNext)
        return;
    campaign = campaignTitle(step.campaign.toStdString(), step.ending.toStdString());
    ending = levelText(step.ending.toStdString());
    totalTime = clockText(seconds * kTicksPerSecond);
}

void ResultsModel::noteUnlockedSkin() {
    const int gained = std::exchange(m_medalsGained, 0);
    const int last = SkinsModel::lastSkinFor(m_skins.medals());
    if (!m_skins.counts(m_table) || last == SkinsModel::lastSkinFor(m_skins.medals() - gained))
        return;
    unlockedSkin = last;
    unlockedTitle = translated(skins()[last].title);
    Q_EMIT changed();
}

} // namespace coil
