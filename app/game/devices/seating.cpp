#include "app/game/devices/seating.h"

#include <algorithm>
#include <span>

namespace coil {

void Seating::open(int people, bool dropIn, int first) {
    m_seats = {};
    m_first = first;
    m_people = people;
    m_dropIn = dropIn;
    for (int set = 0; set < std::min(people, kKeySets); ++set)
        m_seats[first + set].keys = set;
}

void Seating::assign(int seat, SeatDevices devices) {
    const bool isPad = devices.pad != kNoPad;
    m_seats[seat] = {devices.keys, devices.pad, kNoPad, isPad ? Device::Pad : Device::Keys, true, true};
}

int Seating::seatOfKeys(int set) const {
    // Someone who plays alone may use either of the first two sets.
    const int seat = seatWith(&Seat::keys, set);
    return seat == kNoSeat && m_people == 1 && set == 1 ? seatWith(&Seat::keys, 0) : seat;
}

int Seating::pressKeys(int set) {
    const int seat = seatOfKeys(set);
    if (seat != kNoSeat)
        m_seats[seat].usedLast = Device::Keys;
    return seat;
}

int Seating::pressPad(int pad) {
    // A pad that lay beside someone who then chose the keys has been picked up by someone else.
    if (const int seat = seatWith(&Seat::pad, pad);
        seat != kNoSeat && m_dropIn && !m_seats[seat].usedPad && m_seats[seat].usedLast == Device::Keys)
        m_seats[seat].pad = kNoPad;
    else if (seat == kNoSeat && vacancy(false) == kNoSeat)
        releaseIdlePad();
    const int seat = plug(pad, true);
    if (seat != kNoSeat) {
        m_seats[seat].usedLast = Device::Pad;
        m_seats[seat].usedPad = true;
    }
    return seat;
}

int Seating::plug(int pad, bool meansToJoin) {
    int seat = seatWith(&Seat::pad, pad);
    if (seat == kNoSeat)
        seat = seatWith(&Seat::absentPad, pad);
    if (seat == kNoSeat)
        seat = vacancy(meansToJoin && m_dropIn);
    if (seat != kNoSeat) {
        m_seats[seat].pad = pad;
        m_seats[seat].absentPad = kNoPad;
    }
    return seat;
}

int Seating::unplug(int pad) {
    const int seat = seatWith(&Seat::pad, pad);
    if (seat == kNoSeat)
        return kNoSeat;
    m_seats[seat].pad = kNoPad;
    m_seats[seat].absentPad = pad;
    return missesPad(seat) ? seat : kNoSeat;
}

int Seating::seatWith(int Seat::* role, int device) const {
    const auto* found = std::ranges::find(m_seats, device, role);
    return found == m_seats.end() ? kNoSeat : static_cast<int>(found - m_seats.begin());
}

/// A pad that is pressed has a better claim to a seat than one that has only lain there.
void Seating::releaseIdlePad() {
    const auto people = std::span(m_seats).subspan(m_first, m_people);
    if (const auto idle = std::ranges::find(people, false, &Seat::usedPad); idle != people.end())
        idle->pad = kNoPad;
}

/// Pads fill the people's seats from the last, since the first have keys. A seat that waits for its own pad
/// goes to another only when no other seat is left.
int Seating::vacancy(bool mayJoin) const {
    for (const bool takesAwaited : {false, true}) {
        const auto isVacant = [&](int seat) {
            const Seat& its = m_seats[seat];
            return its.pad == kNoPad && (its.absentPad == kNoPad ? !its.isAssigned : takesAwaited);
        };
        for (int seat = m_first + m_people - 1; seat >= m_first; --seat)
            if (isVacant(seat) && (!mayJoin || m_seats[seat].usedLast != Device::Keys))
                return seat;
        for (int seat = m_first + m_people; mayJoin && seat < kMaxSeats; ++seat)
            if (isVacant(seat))
                return seat;
    }
    return kNoSeat;
}

} // namespace coil
