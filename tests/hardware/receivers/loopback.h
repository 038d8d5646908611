#pragma once

#include <netinet/in.h>
#include <poll.h>
#include <unistd.h>

#include <chrono>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <vector>

// The receivers in this folder follow the protocols' descriptions, and use nothing of Coil's.

namespace receivers {

using Bytes = std::vector<std::uint8_t>;
using View = std::span<const std::uint8_t>;
using Time = std::chrono::nanoseconds;

/// A socket that is bound to 127.0.0.1.
class Loopback {
public:
    /// Port 0 is any that is free.
    Loopback(int type, int port) : m_descriptor(socket(AF_INET, type | SOCK_CLOEXEC, 0)) {
        if (const int on = 1; type == SOCK_STREAM)
            setsockopt(m_descriptor, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
        sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        if (bind(m_descriptor, reinterpret_cast<sockaddr*>(&address), size) != 0 ||
            getsockname(m_descriptor, reinterpret_cast<sockaddr*>(&address), &size) != 0)
            throw std::runtime_error("no port on loopback");
        m_port = ntohs(address.sin_port);
    }
    Loopback(const Loopback&) = delete;
    ~Loopback() { close(m_descriptor); }

    int descriptor() const { return m_descriptor; }
    int port() const { return m_port; }

private:
    int m_descriptor;
    int m_port = 0;
};

inline bool awaitInput(int descriptor, int milliseconds) {
    pollfd watched{descriptor, POLLIN};
    return poll(&watched, 1, milliseconds) > 0;
}

} // namespace receivers
