#pragma once

#include "hardware/plugin/address.h"

#include <chrono>
#include <cstdint>
#include <span>
#include <vector>

// What a plugin implements, and what it may ask of Coil. A plugin links none of Coil's libraries.

namespace coil::led {

using Clock = std::chrono::steady_clock;
using Bytes = std::span<const std::uint8_t>;

inline constexpr int kBytesPerLed = 3;
inline constexpr int kNoFace = -1;

/// A panel as its receiver knows it. Panels of one chain lie side by side, and chains one below the other.
struct Area {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    int chain = 0;
    int start = 0; ///< Of its bytes in a Payload.

    int size() const { return width * height * kBytesPerLed; }
    bool operator==(const Area&) const = default;
};

/// One frame, ready for the wire: the rig's wiring, colour order, gamma and brightness are in it already.
struct Payload {
    std::span<const Area> areas;
    Bytes bytes;            ///< Area after area, each row by row.
    Clock::duration period; ///< The next frame may come this soon.
    // Only where Traits::dimsItself:
    double brightness = 1; ///< From 0 to 1, still to be applied.
    double headroom = 1;   ///< The power budget allows this many times the light that is asked for.
};

/// A panel that a receiver says it has.
struct Screen {
    int width = 0;
    int height = 0;
    int face = kNoFace; ///< Front, right, back, left, top and bottom are 0 to 5. A flat display has none.
};

/// What a link has found out about its receiver.
struct ReceiverFacts {
    int faintestByte = 1;    ///< Any lower one leaves an LED dark.
    bool bringsPads = false; ///< The link then stays open while the LEDs rest.
    bool hasCurve = false;   ///< It applies a luminance curve, whatever the Traits say.
    double budgetAmps = 0;   ///< Its own limit, or 0.
    double ledMilliamps = 0; ///< 0 if it does not say.
    int leds = 0;            ///< 0 if it does not say.
    /// Where its panels lie on one flat picture, if it applies their wiring itself. Later Payloads have areas
    /// of these sizes.
    std::vector<Area> panels;

    bool operator==(const ReceiverFacts&) const = default;
};

/// What is held on a pad at the receiver.
struct PadState {
    enum Button : std::uint8_t { Up, Down, Left, Right, A, B, X, Y, L, R, Start, Select, ButtonCount };

    int id = 0; ///< Tells it from the link's other pads.
    bool present = true;
    float x = 0;            ///< The stick, from -1 to 1, to the right.
    float y = 0;            ///< Downwards.
    std::uint16_t held = 0; ///< One bit for each Button.

    bool operator==(const PadState&) const = default;
};

/// Coil's side of a link. Its functions are for the link's own thread.
class Host {
public:
    /// Once this is true, a link must give up any wait within a fraction of a second.
    virtual bool isStopping() const = 0;
    /// Words for the user on how the link is doing, such as a refresh rate.
    virtual void setNote(const std::string& note) = 0;
    /// Says why frames may not be arriving, where the link can carry on. An empty text takes that back.
    virtual void setTrouble(const std::string& trouble) = 0;
    /// If they differ from the rig's panels, later Payloads have these screens as their areas.
    virtual void announce(std::vector<Screen> screens) = 0;
    /// A link's pads leave when the link ends.
    virtual void movePad(const PadState& pad) = 0;
    /// Later Payloads suit these facts.
    virtual void describe(const ReceiverFacts& /*facts*/) {}

protected:
    ~Host() = default;
};

/// Thrown when a receiver has been given to someone else.
class Dismissal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// One connection to one receiver. It has a thread to itself, so its functions may wait.
/// If one throws a Refusal or a Dismissal, the destination is given up. After any other exception, Coil
/// destroys the link and tries a new one.
class Link {
public:
    virtual ~Link() = default;

    /// Connects. The host outlives the link.
    virtual void open(Host& host) = 0;
    /// Returns when the receiver can take a frame. Coil then sends the newest.
    virtual void awaitReady() {}
    /// While the picture stands still, it is sent again a few times a second.
    virtual void send(const Payload& payload) = 0;
    /// Does whatever needs doing between frames, and says how soon it needs doing again.
    virtual Clock::duration serve() { return std::chrono::seconds(1); }
    /// Ends the stream. A black frame has just been sent.
    virtual void close() {}
};

} // namespace coil::led
