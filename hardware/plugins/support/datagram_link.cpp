#include "hardware/plugins/support/datagram_link.h"

#include <thread>
#include <utility>

namespace coil::led {
namespace {

using namespace std::chrono_literals;

/// Packets that go at once. A microcontroller queues only a handful, and larger frames go to larger
/// computers.
constexpr int kLeastBurst = 4;
constexpr int kMostBursts = 10;
constexpr auto kLongestGap = 1ms;
constexpr auto kSendTime = 1s;
/// A closed port is reported back only every second, and a missing host every three.
constexpr auto kRefusalMemory = 1200ms;
constexpr auto kMissingHostMemory = 4000ms;

bool isBounce(std::error_code error) {
    return error == std::errc::connection_refused || error == std::errc::host_unreachable;
}

} // namespace

void DatagramLink::open(Host& host) {
    m_host = &host;
    m_socket.emplace(Socket::Kind::Datagram, m_endpoint, host);
    host.describe(learnFacts(host));
}

void DatagramLink::send(const Payload& payload) {
    m_period = payload.period;
    pack(payload);
    flush();
    if (m_troubledUntil && Clock::now() > *m_troubledUntil) {
        m_troubledUntil.reset();
        m_host->setTrouble({});
    }
}

Packet& DatagramLink::addPacket() {
    if (m_added == std::ssize(m_packets))
        m_packets.emplace_back();
    m_packets[m_added].clear();
    return m_packets[m_added++];
}

/// A frame takes no more than half of its period.
void DatagramLink::flush() {
    const int count = std::exchange(m_added, 0);
    const int burst = std::max(kLeastBurst, (count + kMostBursts - 1) / kMostBursts);
    const Clock::duration gap = std::min<Clock::duration>(m_period / 2 / (count / burst + 1), kLongestGap);
    const Clock::time_point start = Clock::now();
    for (int index = 0; index < count; ++index) {
        if (index % burst == 0)
            std::this_thread::sleep_until(start + index / burst * gap);
        transmit(m_packets[index]);
    }
}

/// A bounce is news of an earlier packet. Sending goes on, so that a receiver has its picture as soon as it
/// is back.
void DatagramLink::transmit(const Packet& packet) {
    for (int attempt = 0; attempt < 2; ++attempt) {
        try {
            return m_socket->send(packet.bytes(), Clock::now() + kSendTime);
        } catch (const std::system_error& error) {
            if (!isBounce(error.code()))
                throw;
            const bool isRefusal = error.code() == std::errc::connection_refused;
            if (!std::exchange(m_troubledUntil,
                               Clock::now() + (isRefusal ? kRefusalMemory : kMissingHostMemory)))
                m_host->setTrouble(error.what());
        }
    }
}

} // namespace coil::led
