#pragma once

#include "core/base/contract.h"
#include "core/look/palette.h"

#include <array>
#include <memory>
#include <string>
#include <vector>

namespace coil {

struct BotKind;
class Match;
class Pilot;
class World;

/// The seats of a match as people know them. Whether a person or the bot steers one at any moment is in the
/// Scene, so that replays show it.
class Roster {
public:
    struct Seat {
        std::string name; ///< Of its person, in UTF-8. It may be empty.
        std::string bot;  ///< The kind that plays it without a person. An unknown one plays as the standard.
        int colour = 0;   ///< Which of the kMaxSeats colours of bodies.
        int team = kNoTeam;
        std::string skin; ///< What its person's snake wears. An unknown one is not shown.

        bool operator==(const Seat&) const = default;
    };

    /// Each seat has the colour of its number, and the standard kind of bot or the one that is named.
    Roster();
    explicit Roster(std::string_view bot);

    const Seat& operator[](int seat) const {
        COIL_ASSERT(seat >= 0 && seat < kMaxSeats);
        return m_seats[seat];
    }
    Seat& operator[](int seat) {
        COIL_ASSERT(seat >= 0 && seat < kMaxSeats);
        return m_seats[seat];
    }

    SeatColours colours() const;
    /// Trades colours with the seat that has this one.
    void recolour(int seat, int colour);
    const BotKind& botKindOf(int seat) const;

    /// The world must outlive the bot.
    std::unique_ptr<Pilot> makeBot(const World& world, int seat) const;
    /// Lets each seat's bot steer it. Keep them for as long as the match runs.
    [[nodiscard]] std::vector<std::unique_ptr<Pilot>> seatBots(Match& match) const;

    bool operator==(const Roster&) const = default;

private:
    std::array<Seat, kMaxSeats> m_seats;
};

} // namespace coil
