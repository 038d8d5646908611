#pragma once

#include "app/game/game.h"

namespace coil::party {

/// Where a party plays: the window or the LEDs.
class Venue {
public:
    virtual ~Venue() = default;

    virtual Game& game() = 0;
    /// The Frame of the Game's match. Empty while no match is on show.
    virtual std::span<const Rgb> frame() = 0;
    /// A phone is a pad with a number from kFirstPhone on.
    virtual void press(int phone, Gamepads::Button button) = 0;
    /// Takes it out of the lobby, and out of the match.
    virtual void dismiss(int phone) = 0;
    /// A guest has done something, or is still choosing a name.
    virtual void noteGuest() {}

    // What the guest who hosts may do.
    virtual QStringList listLevels() = 0;
    /// By its place in the last list.
    virtual void chooseLevel(int index) = 0;
    /// A match for all who are in the lobby.
    virtual void startMatch() = 0;
    virtual void startCup() = 0;
    virtual void togglePause() = 0;
    /// In percent, of what the owner allows. Nothing where it cannot be set.
    virtual std::optional<int> brightness() const { return std::nullopt; }
    virtual void setBrightness(int /*percent*/) {}
};

} // namespace coil::party
