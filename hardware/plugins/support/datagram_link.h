#pragma once

#include "hardware/plugins/support/socket.h"

#include <string_view>

namespace coil::led {

/// The bytes of one packet, as they are put together.
class Packet {
public:
    Packet& add(Bytes bytes) {
        m_bytes.insert(m_bytes.end(), bytes.begin(), bytes.end());
        return *this;
    }
    /// Padded with zeros to `size`, if it is shorter.
    Packet& addText(std::string_view text, std::size_t size = 0) {
        m_bytes.insert(m_bytes.end(), text.begin(), text.end());
        m_bytes.resize(m_bytes.size() + std::max(size, text.size()) - text.size());
        return *this;
    }
    Packet& add8(std::size_t number) {
        m_bytes.push_back(static_cast<std::uint8_t>(number));
        return *this;
    }
    // The high byte comes first.
    Packet& add16(std::size_t number) { return add8(number >> 8).add8(number); }
    Packet& add32(std::size_t number) { return add16(number >> 16).add16(number); }

    Bytes bytes() const { return m_bytes; }
    void clear() { m_bytes.clear(); }

private:
    std::vector<std::uint8_t> m_bytes;
};

/// A link over UDP. It spreads each frame's packets out, since a burst overflows a small receiver.
class DatagramLink : public Link {
public:
    /// WLED halves each byte unless it is told otherwise, which turns a 1 into 0.
    static constexpr int kFaintestForWled = 2;

    DatagramLink(const Address& address, int usualPort) : m_endpoint(address, usualPort) {}

    void open(Host& host) final;
    void send(const Payload& payload) final;

protected:
    /// Called once the socket is open. It may wait.
    virtual ReceiverFacts learnFacts(Host& /*host*/) { return {.faintestByte = kFaintestForWled}; }
    /// Makes a frame's packets with addPacket().
    virtual void pack(const Payload& payload) = 0;
    /// Valid until the next one.
    Packet& addPacket();
    /// Sends the packets that have been added.
    void flush();

private:
    void transmit(const Packet& packet);

    Endpoint m_endpoint;
    Host* m_host = nullptr;
    std::optional<Socket> m_socket;
    std::vector<Packet> m_packets; ///< Kept from frame to frame, for their memory.
    int m_added = 0;
    Clock::duration m_period{};
    std::optional<Clock::time_point> m_troubledUntil;
};

/// The part of `bytes` that goes in the packet of a number, when each but the last holds `size`.
inline Bytes slice(Bytes bytes, std::size_t number, std::size_t size) {
    return bytes.subspan(number * size, std::min(size, bytes.size() - number * size));
}

} // namespace coil::led
