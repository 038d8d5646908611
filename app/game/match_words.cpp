#include "app/game/match_words.h"

#include "app/base/clock_text.h"
#include "core/bots/bots.h"

#include <QCoreApplication>

namespace coil {
namespace {

struct MatchWords {
    Q_DECLARE_TR_FUNCTIONS(MatchWords)
};

struct Ending {
    QString sentence;
    QStringList brief;
};

Ending endingOf(const Verdict& verdict, int seatCount, const QString& winner, bool isYou) {
    const bool isRound = verdict.outcome == Outcome::Running;
    switch (verdict.reason) {
    case Reason::None:
    case Reason::Count: return {};
    case Reason::Quit: return {MatchWords::tr("Match ended"), {"GAME", "OVER"}};
    case Reason::BoardFull: return {MatchWords::tr("The board is full!"), {"BOARD", "FULL"}};
    case Reason::Razed: return {MatchWords::tr("The town has fallen!"), {"TOWN", "BURNT"}};
    case Reason::Escaped:
        return {isYou ? MatchWords::tr("You got out") : MatchWords::tr("%1 got out").arg(winner),
                {"", "ESCAPED"}};
    case Reason::Goal:
        if (seatCount == 1 || verdict.winner == kNoSeat)
            return {MatchWords::tr("Goal reached!"), {"GOAL"}};
        break;
    case Reason::Time:
        if (seatCount == 1 || verdict.outcome == Outcome::Lost)
            return {MatchWords::tr("Time is up"), {"TIME", "UP"}};
        break;
    case Reason::Moves:
        if (seatCount == 1 || verdict.outcome == Outcome::Lost)
            return {MatchWords::tr("Out of moves"), {"NO", "MOVES"}};
        break;
    case Reason::Died:
    case Reason::Rounds: break;
    }
    if (verdict.outcome == Outcome::Lost)
        return {MatchWords::tr("Game over"), {"GAME", "OVER"}};
    if (verdict.winner == kNoSeat)
        return {isRound ? MatchWords::tr("The round is drawn") : MatchWords::tr("A draw"), {"DRAW"}};
    return {(isRound ? MatchWords::tr("%1 takes the round") : MatchWords::tr("%1 wins")).arg(winner),
            {"", "WINS"}};
}

struct DeathWords {
    QString brief;    ///< Any %1 is the other snake.
    QString sentence; ///< %1 is the victim, and any %2 the other snake.
};

DeathWords wordsFor(Cause cause) {
    switch (cause) {
    case Cause::Wall: return {MatchWords::tr("Hit a wall"), MatchWords::tr("%1 hit a wall")};
    case Cause::Edge: return {MatchWords::tr("Ran off the edge"), MatchWords::tr("%1 ran off the edge")};
    case Cause::Self:
        return {MatchWords::tr("Ran into own body"), MatchWords::tr("%1 ran into their own body")};
    case Cause::Snake: return {MatchWords::tr("Ran into %1"), MatchWords::tr("%1 ran into %2")};
    case Cause::HeadOn: return {MatchWords::tr("Met %1 head-on"), MatchWords::tr("%1 met %2 head-on")};
    case Cause::Monster:
        return {MatchWords::tr("Caught by a monster"), MatchWords::tr("%1 was caught by a monster")};
    case Cause::Ice: return {MatchWords::tr("Frozen by ice"), MatchWords::tr("%1 was put out by ice")};
    case Cause::Spikes:
        return {MatchWords::tr("Caught by spikes"), MatchWords::tr("%1 was caught by spikes")};
    case Cause::Pit: return {MatchWords::tr("Fell into a pit"), MatchWords::tr("%1 fell into a pit")};
    case Cause::Gate: return {MatchWords::tr("Hit a shut gate"), MatchWords::tr("%1 hit a shut gate")};
    case Cause::OneWay:
        return {MatchWords::tr("Ran against an arrow"), MatchWords::tr("%1 ran against an arrow")};
    case Cause::None:
    case Cause::Count: break;
    }
    return {{}, MatchWords::tr("%1 died")};
}

QString orAnotherSnake(const QString& name) {
    return name.isEmpty() ? MatchWords::tr("another snake") : name;
}

QString withOther(const QString& brief, const QString& other) {
    return brief.contains("%1") ? brief.arg(orAnotherSnake(other)) : brief;
}

QString ownGoalText(const Terms& terms, bool isRace) {
    const int target = terms.target;
    switch (terms.goal) {
    case Goal::Eat:
        if (target == 1)
            return isRace ? MatchWords::tr("Be the first to eat.") : MatchWords::tr("Eat once.");
        return (isRace ? MatchWords::tr("Be the first to eat %1 %2.") : MatchWords::tr("Eat %1 %2."))
            .arg(target)
            .arg(terms.foods.size() == 1 ? translated(terms.foods.front().plural)
                                         : MatchWords::tr("pieces of food"));
    case Goal::Length:
        return (isRace ? MatchWords::tr("Be the first to grow to length %1.")
                       : MatchWords::tr("Grow to length %1."))
            .arg(target);
    case Goal::Score:
        return (isRace ? MatchWords::tr("Be the first to score %1.") : MatchWords::tr("Score %1."))
            .arg(target);
    case Goal::Survive: return MatchWords::tr("Stay alive for %1.").arg(clockText(target * kTicksPerSecond));
    case Goal::Mode:
    case Goal::Count: break;
    }
    return {};
}

QString limitsText(const Terms& terms) {
    const QString time = clockText(terms.mostSeconds * kTicksPerSecond);
    const QString moves = terms.mostMoves == 1 ? MatchWords::tr("one move")
                                               : MatchWords::tr("%n moves", nullptr, terms.mostMoves);
    if (terms.mostSeconds > 0 && terms.mostMoves > 0)
        return MatchWords::tr("You have %1 and %2.").arg(time, moves);
    if (terms.mostSeconds > 0 || terms.mostMoves > 0)
        return MatchWords::tr("You have %1.").arg(terms.mostSeconds > 0 ? time : moves);
    return {};
}

} // namespace

QString translated(Phrase phrase) {
    return QCoreApplication::translate(phrase.context, phrase.text);
}

QString botTitle(const BotKind& kind) {
    const QMap<std::string_view, QString> titles{{"drift", MatchWords::tr("Drifting")},
                                                 {"easy", MatchWords::tr("Easy")},
                                                 {"normal", MatchWords::tr("Normal")},
                                                 {"hard", MatchWords::tr("Hard")},
                                                 {"perfect", MatchWords::tr("Perfect")}};
    return titles.value(kind.name, QString::fromUtf8(kind.name));
}

QString teamName(int team) {
    return MatchWords::tr("Team %1").arg(teamLetter(team));
}

QString sideName(const Feed& feed, const Standing& standing) {
    return standing.team == kNoTeam ? feed.nameOf(standing.seat) : teamName(standing.team);
}

QString goalText(const Terms& terms, int seatCount) {
    QStringList sentences{ownGoalText(terms, seatCount > 1)};
    for (const Phrase sentence : seatCount > 1 ? terms.goalTogether : terms.goalAlone)
        sentences.append(translated(sentence));
    sentences.append(limitsText(terms));
    sentences.removeAll(QString());
    return sentences.join(' ');
}

QString medalName(Medal medal) {
    switch (medal) {
    case Medal::Bronze: return MatchWords::tr("Bronze");
    case Medal::Silver: return MatchWords::tr("Silver");
    case Medal::Gold: return MatchWords::tr("Gold");
    case Medal::None: break;
    }
    return {};
}

QString medalsText(const Terms& terms) {
    QStringList parts;
    for (const Medal medal : {Medal::Silver, Medal::Gold})
        if (const std::optional<int> points = pointsFor(terms, medal))
            parts.append(
                medalName(medal) + ' ' +
                (terms.ranking == Ranking::Time ? preciseClockText(-*points) : QString::number(*points)));
    return parts.join(" · ");
}

QString verdictText(const Feed& feed, int you) {
    const Verdict verdict = verdictOf(feed.scene());
    const Entity* player = feed.scene().player(verdict.winner);
    const QString winner =
        player ? sideName(feed, {.seat = verdict.winner, .team = (*player)[Field::Team]}) : QString();
    const Ending ending = endingOf(verdict, feed.seatCount(), winner, verdict.winner == you);
    QStringList leaders;
    for (const Standing& leader : leadersOf(feed.scene()))
        leaders.append(sideName(feed, leader));
    if (leaders.isEmpty() || ending.brief.contains(QString()))
        return ending.sentence;

    const QString names = leaders.join(MatchWords::tr(" and "));
    if (verdict.outcome == Outcome::Drawn)
        return (leaders.size() == 1 ? MatchWords::tr("%1 wins on a tie-break")
                                    : MatchWords::tr("%1 share the win"))
            .arg(names);
    const bool isContest = verdict.outcome == Outcome::Abandoned && leaders.size() == 1;
    return ending.sentence + (ending.sentence.back().isPunct() ? " " : ". ") +
           (isContest ? MatchWords::tr("%1 wins") : MatchWords::tr("%1 did best")).arg(names);
}

QString verdictText(const Verdict& verdict, int seatCount, const QString& winner) {
    return endingOf(verdict, seatCount, winner, false).sentence;
}

QStringList briefVerdict(const Verdict& verdict, int seatCount) {
    return endingOf(verdict, seatCount, {}, false).brief;
}

QString deathText(const Feed& feed, Death death) {
    return withOther(wordsFor(death.cause).brief, death.by == kNoSeat ? QString() : feed.nameOf(death.by));
}

QString causeText(Cause cause) {
    return withOther(wordsFor(cause).brief, {});
}

QString deathSentence(Cause cause, const QString& victim, const QString& other) {
    const QString sentence = wordsFor(cause).sentence;
    return sentence.contains("%2") ? sentence.arg(victim, orAnotherSnake(other)) : sentence.arg(victim);
}

} // namespace coil
