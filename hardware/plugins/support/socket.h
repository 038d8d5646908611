#pragma once

#include "hardware/plugin/link.h"

#include <sys/socket.h>

#include <system_error>

namespace coil::led {

/// True for an address that stands for many receivers, or for none. Coil sends to no such address.
bool isGroupAddress(const sockaddr& address);

/// Where a receiver listens.
struct Endpoint {
    /// Throws Refusal without a host.
    Endpoint(const Address& address, int usualPort);

    std::string host;
    int port;
};

/// A socket that talks to one receiver and hears from no other. It may not broadcast. Qt's sockets always
/// may, and their waits cannot be cut short, which is why this is not one. Failures throw std::system_error.
class Socket {
public:
    enum class Kind : std::uint8_t { Stream, Datagram };

    /// Looks the host up and connects.
    Socket(Kind kind, const Endpoint& endpoint, const Host& host);
    Socket(const Socket&) = delete;
    ~Socket();

    /// Sends all of it: for a Datagram socket, as one packet.
    void send(Bytes bytes, Clock::time_point deadline);
    /// What has arrived on a stream, if anything. Throws when the other side has closed it.
    Bytes receive(std::span<std::uint8_t> buffer) const;
    /// Lets the other side of a stream know at once that its bytes have come, and not 40 ms later.
    void acknowledgeNow() const;
    /// False if none came by the deadline.
    bool awaitBytes(Clock::time_point deadline);

private:
    std::error_code connectTo(const sockaddr_storage& address, Kind kind);
    bool await(short events, Clock::time_point deadline);

    const Host& m_host;
    int m_descriptor = -1;
    Clock::time_point m_givesUpAt = Clock::time_point::max();
};

} // namespace coil::led
