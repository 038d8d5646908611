#pragma once

#include <array>
#include <optional>
#include <string>

namespace coil {

inline constexpr int kMaxPads = 8;
/// Phones count as pads, with the numbers from here on.
inline constexpr int kFirstPhone = kMaxPads;

struct PadIdentity {
    std::string model;
    std::string serial; ///< Many pads have none.
    std::string path;   ///< May change when the pad is plugged in again.
};

/// Gives each pad a number, and the same number when it comes back.
class PadNumbers {
public:
    /// Nothing while every number is in use.
    std::optional<int> claim(const PadIdentity& pad);
    void release(int number);

private:
    struct Entry {
        std::optional<PadIdentity> owner;
        bool present = false;
        int departure = 0; ///< Higher for a later one, and 0 for a number never used.
    };

    std::array<Entry, kMaxPads> m_entries;
    int m_departures = 0;
};

} // namespace coil
