#include "app/game/match_words.h"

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
    case Reason::Time:
        if (seatCount == 1)
            return {MatchWords::tr("Time is up"), {"TIME", "UP"}};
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

} // namespace

QString translated(Phrase phrase) {
    return QCoreApplication::translate(phrase.context, phrase.text);
}

QString goalText(const Terms& terms, int seatCount) {
    QStringList sentences;
    for (const Phrase sentence : seatCount > 1 ? terms.goalTogether : terms.goalAlone)
        sentences.append(translated(sentence));
    return sentences.join(' ');
}

QString verdictText(const Feed& feed, int you) {
    const Verdict verdict = verdictOf(feed.scene());
    const QString winner = verdict.winner == kNoSeat ? QString() : feed.nameOf(verdict.winner);
    return endingOf(verdict, feed.seatCount(), winner, verdict.winner == you).sentence;
}

QStringList briefVerdict(const Verdict& verdict, int seatCount) {
    return endingOf(verdict, seatCount, {}, false).brief;
}

QString deathText(const Feed& feed, Death death) {
    const auto other = [&] {
        return death.by == kNoSeat ? MatchWords::tr("another snake") : feed.nameOf(death.by);
    };
    switch (death.cause) {
    case Cause::Wall: return MatchWords::tr("Hit a wall");
    case Cause::Edge: return MatchWords::tr("Ran off the edge");
    case Cause::Self: return MatchWords::tr("Ran into own body");
    case Cause::Snake: return MatchWords::tr("Ran into %1").arg(other());
    case Cause::HeadOn: return MatchWords::tr("Met %1 head-on").arg(other());
    case Cause::Monster: return MatchWords::tr("Caught by a monster");
    case Cause::Ice: return MatchWords::tr("Frozen by ice");
    case Cause::None:
    case Cause::Count: break;
    }
    return {};
}

} // namespace coil
