#pragma once

#include "app/game/feed.h"
#include "core/match/medals.h"

#include <QStringList>

// What the rules have declared, in words. The window, the LEDs and replays all take theirs from here.

namespace coil {

QString translated(Phrase phrase);
QString botTitle(const BotKind& kind);
/// Teams count from 1, which is 'A'.
constexpr char teamLetter(int team) {
    return static_cast<char>('A' + team - 1);
}
/// Such as "Team A".
QString teamName(int team);
/// Of a seat's team, or else of the seat.
QString sideName(const Feed& feed, const Standing& standing);

QString goalText(const Terms& terms, int seatCount);
/// Such as "Silver". Empty for None.
QString medalName(Medal medal);
/// Such as "Silver 0:20.00 · Gold 0:15.00". Empty for a level that offers neither.
QString medalsText(const Terms& terms);
/// How the match or the round has ended, or nothing while it runs. The seat `you` is spoken to, not named.
/// A match of several seats names who has come out on top, however it has ended.
QString verdictText(const Feed& feed, int you = kNoSeat);
QString verdictText(const Verdict& verdict, int seatCount, const QString& winner);
/// The same in a few capitals, for LEDs. Where it is about the winner, the first line is empty for their
/// name.
QStringList briefVerdict(const Verdict& verdict, int seatCount);
/// Such as "Hit a wall". Empty if the cause is not known.
QString deathText(const Feed& feed, Death death);
/// The same for a Cause alone, such as "Ran into another snake".
QString causeText(Cause cause);
/// Such as "Bot 4 ran into Player 1". `other` is empty for a snake without a seat.
QString deathSentence(Cause cause, const QString& victim, const QString& other);

} // namespace coil
