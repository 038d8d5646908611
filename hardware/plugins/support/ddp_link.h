#pragma once

#include "hardware/plugins/support/datagram_link.h"

namespace coil::led {

/// A link that speaks the Distributed Display Protocol.
class DdpLink : public DatagramLink {
public:
    static constexpr int kPort = 4048;

    explicit DdpLink(const Address& address, int firstLed = 0)
        : DatagramLink(address, kPort), m_start(firstLed * kBytesPerLed) {}

protected:
    void pack(const Payload& payload) override;

private:
    std::size_t m_start; ///< In bytes.
    int m_sequence = 0;
};

} // namespace coil::led
