#include "app/led/captions.h"

#include "app/base/clock_text.h"
#include "app/game/match_words.h"

namespace coil::led {
namespace {

/// "P1" for a person and "B2" for a bot, in the seat's colour, and then `more`.
Caption::Line seatLine(const SeatColours& seats, const Standing& standing, const std::string& more = {}) {
    return {(standing.isPerson() ? 'P' : 'B') + std::to_string(standing.seat + 1) + more,
            seats[standing.seat]};
}

/// The same, or its team's name.
Caption::Line sideLine(const SeatColours& seats, const Standing& standing, const std::string& more = {}) {
    if (standing.team == kNoTeam)
        return seatLine(seats, standing, more);
    return {std::string("TEAM ") + teamLetter(standing.team) + more, seats[standing.seat]};
}

Caption::Line scoreLine(const SeatColours& seats, const Standing& standing, int score) {
    return seatLine(seats, standing, ' ' + std::to_string(score));
}

} // namespace

Caption verdictOn(const Scene& scene, const SeatColours& seats) {
    const Verdict verdict = verdictOf(scene);
    const std::vector<Standing> standings = standingsOf(scene);
    Caption caption{.covers = verdict.outcome != Outcome::Running};
    const QStringList brief = briefVerdict(verdict, static_cast<int>(standings.size()));
    if (const std::vector<Standing> leaders = leadersOf(scene);
        !leaders.empty() && !brief.contains(QString())) {
        for (const QString& text : verdict.outcome == Outcome::Drawn ? QStringList() : brief)
            caption.lines.push_back({text.toStdString()});
        for (const Standing& leader : leaders)
            caption.lines.push_back(sideLine(seats, leader, " WINS"));
        return caption;
    }
    for (const QString& text : brief) {
        if (text.isEmpty())
            caption.lines.push_back(sideLine(seats, standings[verdict.winner]));
        else
            caption.lines.push_back({text.toStdString()});
        caption.lines.back().colour = caption.lines.front().colour;
    }
    return caption;
}

Caption scoreboardOf(const Scene& scene, const SeatColours& seats) {
    const bool countsRounds = scene.stage()[Field::Wins] > 1;
    const bool isRace = scene.stage().as<Goal>(Field::GoalKind) != Goal::Mode &&
                        scene.stage().as<Ranking>(Field::Ranking) == Ranking::Time;
    Caption caption{.covers = true};
    const std::vector<Standing> standings = standingsOf(scene);
    for (const Standing& best : bestOfEachSide(standings)) {
        const std::int64_t figure = isRace         ? best.progress
                                    : countsRounds ? best.wins
                                                   : scoreOfSide(standings, best);
        caption.lines.push_back(sideLine(seats, best, ' ' + std::to_string(figure)));
    }
    return caption;
}

std::array<Caption, 2> captionsOf(const Cup& cup) {
    constexpr std::size_t kSteps = 3;
    const auto lineOf = [](const Cup::Side& side, const std::string& more) {
        SeatColours seats;
        seats.indices[side.best.seat] = side.colour;
        return sideLine(seats, side.best, more);
    };
    Caption table{{{"CUP"}}, true};
    Caption podium{.covers = true};
    for (const Cup::Side& side : cup.table()) {
        table.lines.push_back(lineOf(side, ' ' + std::to_string(side.points)));
        if (podium.podium.size() < kSteps)
            podium.podium.push_back(table.lines.back().colour);
    }
    if (!cup.isOver())
        return {table, Caption{{{"NEXT"}, {std::string(cup.nextMode().name)}}, true}};
    podium.lines = {lineOf(cup.table().front(), {}), {"WINS CUP"}};
    return {table, podium};
}

std::optional<Caption> newsOf(const Scene& scene, const change::Effect& effect, const SeatColours& seats) {
    const bool goesOn = verdictOf(scene).outcome == Outcome::Running;
    if (effect.cue == Cue::RoundOver && goesOn)
        return verdictOn(scene, seats);
    if (effect.cue == Cue::GoalMet && goesOn)
        return Caption{{{"GOAL", seats[effect.seat]}}};
    if (effect.cue == Cue::Result && goesOn)
        return Caption{{scoreLine(seats, standingsOf(scene)[effect.seat], effect.value)}};
    if (effect.cue == Cue::Cleared && scene.stage().as<Ranking>(Field::Ranking) == Ranking::Time)
        return Caption{{{"TIME"}, {preciseClockText(effect.value).toStdString()}}, true};
    return std::nullopt;
}

std::optional<Caption> medalOn(const Scene& scene, const Terms& terms) {
    constexpr std::array<Rgb, kMedalNames.size()> kColours{
        {{}, {205, 110, 40}, {200, 210, 225}, {255, 200, 30}}};
    const std::vector<Standing> standings = standingsOf(scene);
    const bool hasPeople = std::ranges::any_of(standings, &Standing::isPerson);
    Medal best = Medal::None;
    for (const Standing& standing : standings)
        if (standing.isPerson() || !hasPeople)
            best = std::max(best, medalOf(terms, scene, standing));
    if (best == Medal::None || highestMedal(terms) == Medal::Bronze || scene.stage()[Field::Helped] != 0)
        return std::nullopt;
    const auto index = static_cast<int>(best);
    return Caption{{{QString(kMedalNames[index]).toUpper().toStdString(), kColours[index]}}, true};
}

Caption goalOn(const Scene& scene, const Terms& terms) {
    constexpr std::array kWords{"", "EAT", "GROW", "SCORE", "LAST"};
    static_assert(kWords.size() == static_cast<int>(Goal::Count));
    constexpr int kFewLeft = 10;
    const Entity& stage = scene.stage();
    if ((terms.goal == Goal::Mode && terms.mostMoves == 0 && terms.mostSeconds == 0) ||
        verdictOf(scene).outcome != Outcome::Running)
        return {};
    const int seconds = (stage[Field::Until] - scene.tick() + kTicksPerSecond - 1) / kTicksPerSecond;
    const int left = std::min(terms.mostMoves > 0 ? stage[Field::MovesLeft] : INT_MAX,
                              terms.mostSeconds > 0 ? seconds : INT_MAX);
    if (left <= kFewLeft)
        return {{{std::to_string(left), {255, 60, 40}}}};
    const Standing leader = std::ranges::max(standingsOf(scene), {}, [](const Standing& standing) {
        return std::pair(standing.isPerson(), standing.progress);
    });
    if (terms.goal == Goal::Mode || leader.hasMetGoal)
        return {};
    const std::string toGo = std::to_string(terms.target - leader.progress);
    return {{{ticksPlayed(scene) < kTicksPerSecond
                  ? kWords[static_cast<int>(terms.goal)] + (' ' + std::to_string(terms.target))
                  : toGo}}};
}

std::string lettersFor(std::string_view text) {
    QString plain =
        QString::fromUtf8(QByteArrayView(text)).toUpper().normalized(QString::NormalizationForm_KD);
    plain.replace(u'’', u'\'').removeIf([](QChar letter) { return letter.isMark(); });
    return plain.toLatin1().toStdString();
}

Caption signOn(std::string_view text) {
    return {{{lettersFor(text), {255, 220, 150}}}};
}

} // namespace coil::led
