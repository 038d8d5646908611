#include "app/desktop/play/hud_model.h"

#include "app/base/clock_text.h"
#include "app/desktop/play/controls.h"
#include "app/storage/built_in_words.h"
#include "core/look/figures.h"
#include "core/modes/modes.h"

namespace coil {
namespace {

QString goalProgressOf(const Scene& scene, const Standing& standing) {
    const int target = (*scene.player(standing.seat))[Field::Goal];
    return target == 0 ? QString() : HudModel::tr("%1 / %2").arg(standing.progress).arg(target);
}

StandingRow standingRowOf(const Feed& feed, const Standing& standing, std::span<const Standing> all) {
    const Entity& stage = feed.scene().stage();
    const bool showsLife =
        stage.as<Ranking>(Field::Ranking) == Ranking::Life && feed.phase() != Feed::Phase::Over;
    return {.seat = standing.seat,
            .name = feed.nameOf(standing.seat),
            .isPerson = standing.isPerson(),
            .alive = standing.isAlive,
            .score = showsLife ? standing.length : standing.score,
            .best = showsLife ? standing.score : 0,
            .wins = standing.wins,
            .lives = standing.lives,
            .death = standing.isAlive ? QString() : deathText(feed, standing.lastDeath),
            .goalProgress = goalProgressOf(feed.scene(), standing),
            .team = standing.team,
            .teamScore =
                standing.team == kNoTeam
                    ? QString()
                    : HudModel::tr("%1: %2").arg(teamName(standing.team)).arg(scoreOfSide(all, standing))};
}

/// Time left counts down in whole seconds, and shows 0:00 only when none is.
Tick ticksOnClock(const Scene& scene) {
    const Tick limit = scene.stage()[Field::Until];
    if (limit == 0 || verdictOf(scene).outcome != Outcome::Running)
        return ticksPlayed(scene);
    return std::max(limit - scene.tick(), 0) + kTicksPerSecond - 1;
}

} // namespace

void HudModel::open(const Feed& feed, const std::string& mode) {
    const Level plain{.mode = findMode(mode) ? mode : std::string(modes().front().name)};
    const Level& level = feed.level() ? *feed.level() : plain;
    m_terms = termsOf(level);
    m_signs = rules::SignReader(level);
    m_title = translated(findMode(level.mode)->title);
    m_levelName = levelTitle(level);
    m_goal = feed.level() ? goalText(m_terms, feed.seatCount()) : QString();
    m_author = QString::fromStdString(level.author);
    m_description = levelText(level.description);
    m_progressGlyph = QString::fromUtf8(lookOf(feed.scene().stage()).icon);
    m_lifeGlyph = QString::fromUtf8(lookOf(bodyOf(level).figure).icon);
    m_lastScore.clear();
    Q_EMIT opened();
    follow(feed);
    Q_EMIT changed();
}

void HudModel::follow(const Feed& feed) {
    if (const SeatColours seats = feed.roster().colours(); !std::ranges::equal(m_colours, seats.indices)) {
        m_colours = {seats.indices.begin(), seats.indices.end()};
        Q_EMIT recoloured();
    }
    const Scene& scene = feed.scene();
    const Entity& stage = scene.stage();
    const Verdict ending = verdictOf(scene);
    const bool isOver = ending.outcome != Outcome::Running;
    const std::vector<Standing> all = ranked(standingsOf(scene));
    HudFigures next{.seatCount = static_cast<int>(all.size()),
                    .mainSeat = mainSeatOf(scene),
                    .roundsToWin = stage[Field::Wins],
                    .target = stage[Field::Goal],
                    .progress = stage[Field::Progress],
                    .mostLives = m_terms.lives,
                    .clock = clockText(ticksOnClock(scene)),
                    .movesLeft = m_terms.mostMoves > 0 ? stage[Field::MovesLeft] : -1,
                    .timed = stage[Field::Until] != 0,
                    .ranksTime = stage.as<Ranking>(Field::Ranking) == Ranking::Time,
                    .hasPeople = std::ranges::any_of(all, &Standing::isPerson),
                    .abandoned = ending.outcome == Outcome::Abandoned,
                    .helped = stage[Field::Helped] != 0};
    const bool paysWithLength =
        std::ranges::any_of(feed.indexedScene().all(Kind::Ability),
                            [&scene](EntityId id) { return scene[id][Field::Value] > 0; });
    int you = kNoSeat;
    std::vector<StandingRow> rows;
    for (const Standing& standing : all) {
        const StandingRow& row = rows.emplace_back(standingRowOf(feed, standing, all));
        next.mostLives = std::max(next.mostLives, standing.lives);
        next.assisted |= feed.controlOf(standing.seat) == Control::Assisted;
        if (standing.seat != next.mainSeat)
            continue;
        you = m_controls && standing.isPerson() ? standing.seat : kNoSeat;
        next.score = row.score;
        next.lives = row.lives;
        next.length = paysWithLength && standing.isAlive ? standing.length : 0;
        next.death = row.death;
        next.goalProgress = row.goalProgress;
    }
    if (next.score < 0 && !all.empty())
        next.goalProgress = goalProgressOf(scene, std::ranges::max(all, {}, &Standing::progress));
    next.sign = levelText(m_signs.follow(scene));
    next.verdict = verdictText(feed, you);
    if (next.ranksTime && ending.reachedGoal())
        next.finalResult = preciseClockText(ticksPlayed(scene));
    else if (!next.ranksTime && isOver && next.score >= 0)
        next.finalResult = QString::number(next.score);

    m_standings.setRows(rows);
    m_abilities.setRows(gaugesOf(feed));
    if (std::exchange<HudFigures>(*this, next) != next)
        Q_EMIT changed();
}

QString HudModel::goalGlyph() const {
    constexpr std::array kByGoal{"goal", "meal", "spine", "star", "hourglass"};
    static_assert(kByGoal.size() == static_cast<int>(Goal::Count));
    return kByGoal[static_cast<int>(m_terms.goal)];
}

void HudModel::setLastScore(int points, const QString& remark) {
    m_lastScore = remark.isEmpty() ? tr("Last %1").arg(points) : tr("Last %1 · %2").arg(points).arg(remark);
    Q_EMIT changed();
}

/// In play only people need theirs.
std::vector<AbilityGauge> HudModel::gaugesOf(const Feed& feed) const {
    std::vector<AbilityGauge> gauges;
    const Tick now = feed.scene().tick();
    for (const EntityId id : feed.indexedScene().all(Kind::Ability)) {
        const Entity& ability = feed.scene()[id];
        const auto declared = std::ranges::find(m_terms.abilities, ability.figure(), &Terms::Ability::figure);
        if (declared == m_terms.abilities.end() ||
            (m_controls && feed.controlOf(ability.seat()) == Control::Bot))
            continue;
        const Tick since = ability[Field::Since];
        const Tick until = ability[Field::Until];
        gauges.push_back(
            {.seat = ability.seat(),
             .title = translated(declared->title),
             .glyph = QString::fromUtf8(lookOf(ability).icon),
             .button = m_controls ? m_controls->buttonLabel(ability.seat(), declared->button) : QString(),
             .cost = ability[Field::Value],
             .affordable = ability[Field::State] != 0,
             .readiness = now < until ? static_cast<double>(now - since) / (until - since) : 1});
    }
    std::ranges::sort(gauges, {},
                      [](const AbilityGauge& gauge) { return std::pair(gauge.seat, gauge.glyph); });
    return gauges;
}

} // namespace coil
