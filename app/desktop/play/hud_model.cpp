#include "app/desktop/play/hud_model.h"

#include "app/base/clock_text.h"
#include "app/desktop/play/mode_guide.h"
#include "app/storage/scores/score_store.h"
#include "core/modes/modes.h"
#include "core/rules/goals/best_life.h"

namespace coil {

void HudModel::open(const Setup& setup, const LiveMatch& match) {
    const ModeGuide& guide = guideTo(setup.level.mode);
    m_title = guide.title;
    m_levelName = QString::fromStdString(setup.level.name);
    m_goal = setup.seats.size() > 1 ? guide.goalTogether : guide.goal;
    m_victory = guide.victory;
    m_ranksTime = guide.ranksTime();
    m_roundsToWin = match.world().scene().stage()[Field::Wins];
    m_timed = match.world().scene().stage()[Field::Until] != 0;
    m_scoresLives = usesRule(setup.level, rules::kBestLife);
    m_lastScore.clear();
    m_figures = {};
    Q_EMIT opened();
    follow(match);
}

void HudModel::follow(const LiveMatch& match) {
    const World& world = match.world();
    for (const change::Effect& effect : match.effects())
        if (effect.cue == Cue::RoundOver)
            m_roundWinner = effect.seat;

    Figures figures{.seatCount = world.seatCount(),
                    .seconds = m_figures.seconds,
                    .verdict = verdictOn(match),
                    .abandoned = world.outcome() == Outcome::Abandoned,
                    .helped = world.wasHelped()};
    std::vector<StandingRow> standings;
    for (int seat = 0; seat < world.seatCount(); ++seat) {
        standings.push_back(standingOf(match, seat));
        figures.hasPeople |= standings.back().isPerson;
        figures.assisted |= match.controlOf(seat) == Control::Assisted;
    }
    if (std::ranges::count(standings, true, &StandingRow::isPerson) == 1)
        figures.score = std::ranges::find(standings, true, &StandingRow::isPerson)->score;
    else if (standings.size() == 1)
        figures.score = standings.front().score;
    if (const Tick limit = world.scene().stage()[Field::Until];
        limit != 0 && world.outcome() != Outcome::Abandoned)
        figures.seconds = std::max(limit - world.tick() + kTicksPerSecond - 1, 0) / kTicksPerSecond;
    else if (world.outcome() == Outcome::Running)
        figures.seconds = match.awaitsFirstKey() && m_ranksTime
                              ? 0
                              : (world.tick() - world.scene().stage()[Field::Since]) / kTicksPerSecond;

    if (world.outcome() != Outcome::Running) {
        figures.result = m_figures.result.isEmpty() ? resultOf(match, figures.score) : m_figures.result;
        std::ranges::sort(standings, std::greater(), [](const StandingRow& standing) {
            return std::array{standing.wins, standing.score, -standing.seat};
        });
    }
    m_standings.setRows(standings);
    if (std::exchange(m_figures, figures) != figures)
        Q_EMIT changed();
}

void HudModel::setLastScore(int score, bool wasRecord) {
    m_lastScore = (wasRecord ? tr("Last %1, a new record") : tr("Last %1")).arg(score);
    Q_EMIT changed();
}

QString HudModel::clock() const {
    return clockText(m_figures.seconds * kTicksPerSecond);
}

StandingRow HudModel::standingOf(const LiveMatch& match, int seat) const {
    const World& world = match.world();
    const Entity& player = world.scene()[world.seat(seat).player];
    const Snake* snake = world.snakeOf(seat);
    const bool showsLife = m_scoresLives && world.outcome() == Outcome::Running;
    const int life = snake ? world.lengthOf(*snake) : player[Field::LastLength];
    return {.seat = seat,
            .name = match.nameOf(seat),
            .isPerson = world.controlOf(seat) != Control::Bot,
            .alive = snake != nullptr,
            .score = showsLife ? life : player[Field::Score],
            .best = showsLife ? player[Field::Score] : 0,
            .wins = player[Field::Wins],
            .lives = player[Field::Lives]};
}

QString HudModel::resultOf(const LiveMatch& match, int score) const {
    if (!m_ranksTime)
        return QString::number(score);
    if (match.world().outcome() != Outcome::Won)
        return {};
    const auto cleared = std::ranges::find(match.effects(), Cue::Cleared, &change::Effect::cue);
    return cleared == match.effects().end() ? clock() : scoreText(-cleared->value);
}

QString HudModel::verdictOn(const LiveMatch& match) const {
    const World& world = match.world();
    switch (world.outcome()) {
    case Outcome::Running:
        if (!world.isFrozen())
            return {};
        return m_roundWinner == kNoSeat ? tr("The round is drawn")
                                        : tr("%1 takes the round").arg(match.nameOf(m_roundWinner));
    case Outcome::Won:
        if (m_ranksTime)
            return m_victory;
        return world.seatCount() == 1 && !m_scoresLives ? tr("The board is full!")
               : world.seatCount() == 1                 ? tr("Time is up")
                                        : tr("%1 wins").arg(match.nameOf(world.scene().stage().seat()));
    case Outcome::Lost: return tr("Game over");
    case Outcome::Drawn: return tr("A draw");
    case Outcome::Abandoned: return tr("Match ended");
    }
    return {};
}

} // namespace coil
