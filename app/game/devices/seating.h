#pragma once

#include "app/game/devices/pad_numbers.h"
#include "core/scene/vocabulary.h"

#include <array>

namespace coil {

inline constexpr int kNoKeys = -1;
inline constexpr int kNoPad = -1;

struct SeatDevices {
    int keys = kNoKeys; ///< Which set.
    int pad = kNoPad;

    bool operator==(const SeatDevices&) const = default;
};

/// Which keys and which pad steer which seat. A seat keeps its pad for as long as people play on together,
/// and a pad that returns gets its seat back.
class Seating {
public:
    /// Each of the first seats has a set of keys.
    static constexpr int kKeySets = 4;

    /// `people` seats from the `first` on are people's. With `dropIn`, further pads take over bots.
    void open(int people, bool dropIn, int first = 0);
    /// Gives a person's seat the devices that they have joined with. No other pad gets it while they are
    /// there.
    void assign(int seat, SeatDevices devices);

    /// These return the seat that the device now has, or kNoSeat. The caller makes it a person's if need be.
    int pressKeys(int set);
    int pressPad(int pad);
    /// A pad that is plugged in during play means to join; one that is merely lying there takes no bot's
    /// seat.
    int plug(int pad, bool meansToJoin);

    /// Returns the seat that has lost its means of steering, or kNoSeat if it was using keys anyway.
    int unplug(int pad);

    /// kNoSeat for a device that has none.
    int seatOfKeys(int set) const;
    int seatOfPad(int pad) const { return seatWith(&Seat::pad, pad); }
    bool hasPhone(int seat) const { return m_seats[seat].pad >= kFirstPhone; }
    bool hasPad(int seat) const { return m_seats[seat].pad != kNoPad; }
    /// Its pad is gone, and it has not turned to keys.
    bool missesPad(int seat) const {
        return m_seats[seat].absentPad != kNoPad && m_seats[seat].usedLast != Device::Keys;
    }
    /// The set of keys that a seat's player is shown, or kNoKeys.
    int keysOf(int seat) const { return m_seats[seat].keys; }
    int people() const { return m_people; }

private:
    enum class Device : std::uint8_t { None, Keys, Pad };
    struct Seat {
        int keys = kNoKeys;
        int pad = kNoPad;
        int absentPad = kNoPad;
        Device usedLast = Device::None;
        bool usedPad = false;
        bool isAssigned = false;
    };

    int seatWith(int Seat::* role, int device) const;
    void releaseIdlePad();
    int vacancy(bool mayJoin) const;

    std::array<Seat, kMaxSeats> m_seats;
    int m_first = 0;
    int m_people = 0;
    bool m_dropIn = false;
};

} // namespace coil
