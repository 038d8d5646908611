#include "app/game/lobby.h"

#include <algorithm>

namespace coil {
namespace {

/// Where each standard set of keys lies, counting from the left: arrows, WASD, IJKL and the keypad.
constexpr std::array<int, Seating::kKeySets> kPlaceOfKeys{2, 0, 1, 3};

int colourOfEntrant(const Entrant& entrant) {
    return entrant.seat.colour;
}

} // namespace

int Lobby::people() const {
    return static_cast<int>(std::ranges::count(m_entrants, false, &Entrant::isBot));
}

int Lobby::indexOf(SeatDevices devices) const {
    const auto found = std::ranges::find(m_entrants, devices, &Entrant::devices);
    return found == m_entrants.end() ? -1 : static_cast<int>(found - m_entrants.begin());
}

bool Lobby::add(Entrant entrant) {
    if (std::ssize(m_entrants) == kMaxSeats) {
        if (entrant.isBot() || !m_entrants.back().isBot())
            return false;
        m_entrants.pop_back();
    }
    const Roster::Seat wanted = entrant.seat;
    while (std::ranges::count(m_entrants, entrant.seat.colour, colourOfEntrant) > 0)
        entrant.seat.colour = (entrant.seat.colour + 1) % kMaxSeats;
    const int index = entrant.isBot() ? static_cast<int>(m_entrants.size()) : people();
    m_entrants.insert(m_entrants.begin() + index, entrant);
    orderKeysFromLeft();
    entrant.isBot() ? Q_EMIT changed() : change(indexOf(entrant.devices), wanted);
    return true;
}

void Lobby::remove(int index) {
    m_entrants.erase(m_entrants.begin() + index);
    Q_EMIT changed();
}

void Lobby::change(int index, Roster::Seat seat) {
    Roster::Seat& own = m_entrants[index].seat;
    if (hasPersonOf(seat.colour))
        seat.colour = own.colour;
    else if (const auto bot = std::ranges::find(m_entrants, seat.colour, colourOfEntrant);
             bot != m_entrants.end())
        bot->seat.colour = own.colour;
    own = std::move(seat);
    Q_EMIT changed();
}

int Lobby::colourAfter(int index, int step) const {
    const int own = m_entrants[index].seat.colour;
    int colour = own;
    do
        colour = (colour + step + kMaxSeats) % kMaxSeats;
    while (colour != own && hasPersonOf(colour));
    return colour;
}

bool Lobby::hasPersonOf(int colour) const {
    return std::ranges::count(std::span(m_entrants).first(people()), colour, colourOfEntrant) > 0;
}

void Lobby::orderKeysFromLeft() {
    std::ranges::stable_sort(std::span(m_entrants).first(people()), {}, [](const Entrant& entrant) {
        return entrant.devices.keys == kNoKeys ? Seating::kKeySets : kPlaceOfKeys[entrant.devices.keys];
    });
}

} // namespace coil
