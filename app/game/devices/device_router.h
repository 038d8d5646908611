#pragma once

#include "app/game/devices/gamepads.h"
#include "app/game/devices/held_directions.h"
#include "app/game/devices/seating.h"
#include "app/game/live_match.h"

namespace coil {

/// Carries people's keys and pads to their seats in a match, whichever way that is steered.
/// A pad is anything that has a number and buttons.
class DeviceRouter : public QObject {
    Q_OBJECT

public:
    /// How a phone means its directions. What it leaves open is as for any pad.
    struct Bearing {
        std::optional<bool> turns; ///< Left and right turn the body.
        std::optional<Heading> up; ///< On the head's face.
    };

    /// Seats the people of a new level, and offers them pads.
    virtual void open(const Level& level, int people, int firstSeat);
    void assign(int seat, SeatDevices devices) { m_seating.assign(seat, devices); }
    /// Gives seats without a pad one of those on offer.
    void offerPads();
    /// Where bots can stand in, they play the seats that have neither keys nor a pad.
    void leaveIdleSeatsToBots(std::span<Control> seats) const;
    /// The match must live until the next call. What is held stays held.
    void attach(LiveMatch& match);

    void pressKey(int set, Heading direction);
    void releaseKey(int set, Heading direction);
    /// `buttons` are as in Input. In a mode without abilities they make the snake pulse.
    void pressKeyButton(int set, std::uint8_t buttons);
    /// For when releases can no longer be heard.
    void releaseAll();

    void plug(int pad);
    void unplug(int pad);
    void pressPad(int pad, Gamepads::Button button);
    /// Takes what is held on a pad. Call it before each advance of the match.
    void readPad(const Gamepads& pads, int pad);
    /// Where its stick or D-pad points, as from Gamepads::stick().
    void tiltPad(int pad, QPointF tilt);
    /// Unless a seat has chosen otherwise, all devices turn left and right in this level's mode.
    bool isTwoButton() const { return m_isTwoButton; }
    /// It holds for as long as the seat is steered by a phone.
    void orient(int seat, const Bearing& bearing) { m_bearings[seat] = bearing; }

    /// Passes on what was held while a seat had no body, once it has one. The Game calls it.
    void resumeHeldDirections();
    /// Hands a seat to a bot, or takes it back.
    void toggleAssistance(int seat);
    /// A seat that is waiting for its pad, or kNoSeat.
    int seatMissingPad() const;
    /// kNoSeat for a pad that has none.
    int seatOfPad(int pad) const { return m_seating.seatOfPad(pad); }
    /// Nothing while the seat has no living body.
    std::optional<Place> headOf(int seat) const;

Q_SIGNALS:
    void padsChanged();
    void joined();
    /// Someone has lost the pad that they were steering with.
    void left(bool botTakesOver);

protected:
    enum class Device : std::uint8_t { Keys, Pad };

    /// The pads that are to have seats before anyone presses them.
    virtual std::vector<int> padsOnOffer() const { return {}; }
    /// Whether directions are relative to the body: left and right turn it.
    virtual bool turns(int seat, Device device) const = 0;
    /// The angle on the head's face that a seat's player sees as a direction. Faces stand as on the map,
    /// unless this is overridden.
    virtual Angle angleAlong(int seat, Place head, QPointF direction) const;

    LiveMatch& match() const { return *m_match; }
    const Seating& seating() const { return m_seating; }

private:
    /// Makes a seat a person's. False if it already is.
    bool claim(int seat);
    void steer(int seat, Heading direction, Device device);
    void passOnHeld(int seat, bool isPress);
    Bearing bearingOf(int seat) const;
    bool isRelative(int seat) const { return bearingOf(seat).turns.value_or(turns(seat, m_devices[seat])); }
    Angle angleFor(int seat, Place head, QPointF direction) const;

    LiveMatch* m_match = nullptr;
    Seating m_seating;
    bool m_dropIn = false;
    bool m_isTwoButton = false;
    std::array<HeldDirections, kMaxSeats> m_held;
    std::array<Bearing, kMaxSeats> m_bearings;
    std::array<bool, kMaxSeats> m_awaitsHead{};
    std::array<Device, kMaxSeats> m_devices{}; ///< What each seat last steered with.
};

} // namespace coil
