#include "app/desktop/replay/wording.h"

#include "app/base/clock_text.h"
#include "app/game/feed.h"
#include "app/game/match_words.h"
#include "core/modes/modes.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QLocale>

namespace coil::wording {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Replays)
};

} // namespace

QString modeOf(const Summary& summary) {
    const Mode* mode = findMode(summary.mode);
    return mode ? translated(mode->title) : QString::fromStdString(summary.mode);
}

QString playersOf(const Summary& summary) {
    QStringList names;
    for (int seat = 0; seat < std::ssize(summary.players); ++seat)
        if (summary.players[seat].control != Control::Bot)
            names.append(
                seatName(seat, Control::Person, QString::fromStdString(summary.info.roster[seat].name)));
    if (const auto bots = std::ssize(summary.players) - names.size(); bots > 0)
        names.append(Words::tr("%n bots", nullptr, static_cast<int>(bots)));
    const auto teamOf = [&summary](int seat) { return summary.info.roster[seat].team; };
    if (summary.winner == kNoSeat || teamOf(summary.winner) == kNoTeam)
        return names.join(", ");
    return Words::tr("%1 (%2 won)").arg(names.join(", "), teamName(teamOf(summary.winner)));
}

QString dateOf(const Summary& summary) {
    return QLocale().toString(QDateTime::fromSecsSinceEpoch(summary.info.recordedAt),
                              Words::tr("d MMM yyyy, HH:mm"));
}

QString runOf(const Summary& summary) {
    return Words::tr("%1 in %2 · %3")
        .arg(QString::number(summary.players.front().score), clockText(summary.ticks()), dateOf(summary));
}

QString victoryOf(const Summary& summary) {
    if (summary.outcome != Outcome::Won || summary.players.size() != 1)
        return {};
    if (summary.reason == Reason::None) // Coil 0.2.0 did not tell a goal reached from time run out.
        return Words::tr("Finished");
    return verdictText({summary.outcome, summary.reason, summary.winner}, 1, playersOf(summary));
}

QString originOf(const Summary& summary) {
    return summary.info.origin == MatchOrigin::Playtest   ? Words::tr("Playtest")
           : summary.info.origin == MatchOrigin::TakeOver ? Words::tr("Taken over")
                                                          : QString();
}

} // namespace coil::wording
