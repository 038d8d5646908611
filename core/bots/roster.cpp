#include "core/bots/roster.h"

#include "core/bots/bots.h"
#include "core/match/match.h"

namespace coil {

Roster::Roster() : Roster(standardBotKind().name) {}

Roster::Roster(std::string_view bot) {
    for (int seat = 0; seat < kMaxSeats; ++seat)
        m_seats[seat] = {.bot = std::string(bot), .colour = seat};
}

void Roster::recolour(int seat, int colour) {
    if (const auto holder = std::ranges::find(m_seats, colour, &Seat::colour); holder != m_seats.end())
        holder->colour = m_seats[seat].colour;
    m_seats[seat].colour = colour;
}

SeatColours Roster::colours() const {
    SeatColours colours;
    std::ranges::transform(m_seats, colours.indices.begin(), &Seat::colour);
    return colours;
}

const BotKind& Roster::botKindOf(int seat) const {
    const BotKind* kind = findBotKind((*this)[seat].bot);
    return kind ? *kind : standardBotKind();
}

std::unique_ptr<Pilot> Roster::makeBot(const World& world, int seat) const {
    return coil::makeBot(botKindOf(seat), world, seat);
}

std::vector<std::unique_ptr<Pilot>> Roster::seatBots(Match& match) const {
    std::vector<std::unique_ptr<Pilot>> bots;
    for (int seat = 0; seat < match.world().seatCount(); ++seat)
        match.setPilot(seat, bots.emplace_back(makeBot(match.world(), seat)).get());
    return bots;
}

} // namespace coil
