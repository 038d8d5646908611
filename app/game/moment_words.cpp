#include "app/game/moment_words.h"

#include "app/game/match_words.h"

#include <QCoreApplication>

namespace coil {

QString nameAt(const Timeline& timeline, const Roster& roster, int seat, Tick tick) {
    if (seat < 0 || seat >= std::ssize(timeline.seats))
        return {};
    return seatName(seat, static_cast<Control>(timeline.seats[seat].control.at(tick)),
                    QString::fromStdString(roster[seat].name));
}

QString momentText(const Timeline& timeline, const Roster& roster, const ReplayMoment& moment) {
    const auto nameOf = [&](int seat) { return nameAt(timeline, roster, seat, moment.tick); };
    const QString name = nameOf(moment.seat);
    if (moment.verdict)
        return verdictText(*moment.verdict, static_cast<int>(timeline.seats.size()), name);
    if (moment.death)
        return QCoreApplication::translate("Moments", "%1, at length %2")
            .arg(deathSentence(moment.death->cause, name, nameOf(moment.death->by)),
                 QString::number(moment.value));
    return translated(moment.look.sentence).arg(name);
}

} // namespace coil
