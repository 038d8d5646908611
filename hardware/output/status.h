#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace coil::led {

/// Later ones are worse.
enum class State : std::uint8_t {
    Off,
    Connected, ///< Over UDP: frames go out, and nothing says that they are lost.
    Connecting,
    Retrying,  ///< The receiver is away. Coil keeps trying.
    Dismissed, ///< The receiver was given to someone else. Only a new start takes it back.
    Failed,    ///< It cannot work until something is changed.
};

struct DestinationStatus {
    std::string destination;
    State state = State::Connecting;
    std::string trouble;      ///< Why it is not connected.
    std::string note;         ///< The plugin's own words, such as a refresh rate.
    double fps = 0;           ///< Frames sent in the last second or so.
    std::int64_t sent = 0;    ///< Since the start.
    std::int64_t dropped = 0; ///< Frames that were due, but overtaken while the receiver was busy.
};

struct Status {
    State state = State::Off; ///< The worst of the destinations'.
    double fps = 0;           ///< Of the slowest destination that shows pictures.
    std::int64_t dropped = 0;
    double amps = 0;     ///< An estimate for the last picture, also while nothing is sent.
    double peakAmps = 0; ///< The same for the brightest picture so far.
    double dimming = 1;  ///< Below 1 while the power budget dims the picture.
    std::vector<DestinationStatus> destinations;
};

} // namespace coil::led
