#include "app/game/feed.h"

#include "core/frame/frame.h"

#include <QCoreApplication>

namespace coil {

QString seatName(int seat, Control control, const QString& ownName) {
    return shownSeatName(storedSeatName(seat, control, ownName));
}

QString storedSeatName(int seat, Control control, const QString& ownName) {
    const QString standard = QString(control == Control::Bot ? "Bot %1" : "Player %1").arg(seat + 1);
    return control == Control::Bot || ownName.isEmpty() || ownName == shownSeatName(standard)
               ? standard
               : ownName.simplified();
}

QString shownSeatName(const QString& stored) {
    const QString number = stored.right(1);
    return stored == "Bot " + number      ? QCoreApplication::translate("Seats", "Bot %1").arg(number)
           : stored == "Player " + number ? QCoreApplication::translate("Seats", "Player %1").arg(number)
                                          : stored;
}

Control Feed::controlOf(int seat) const {
    for (const EntityId id : indexedScene().all(Kind::Player))
        if (scene()[id].seat() == seat)
            return scene()[id].as<Control>(Field::State);
    return Control::Bot;
}

std::vector<int> Feed::people() const {
    std::vector<int> seats;
    for (int seat = 0; seat < seatCount(); ++seat)
        if (Feed::controlOf(seat) != Control::Bot)
            seats.push_back(seat);
    return seats;
}

QString Feed::nameOf(int seat) const {
    return seatName(seat, Feed::controlOf(seat), QString::fromStdString(roster()[seat].name));
}

std::span<const Rgb> Feed::drawOn(Frame& frame) {
    frame.setSeatColours(roster().colours());
    frame.update(indexedScene());
    markShown();
    return frame.pixels();
}

} // namespace coil
