#include "app/game/feed.h"

#include "core/frame/frame.h"

#include <QCoreApplication>

namespace coil {

QString seatName(int seat, Control control, const QString& ownName) {
    return control == Control::Bot ? QCoreApplication::translate("Seats", "Bot %1").arg(seat + 1)
           : ownName.isEmpty()     ? QCoreApplication::translate("Seats", "Player %1").arg(seat + 1)
                                   : ownName.simplified();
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
