#include "hardware/plugins/support/socket.h"

#include <netdb.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <future>
#include <utility>

namespace coil::led {
namespace {

using namespace std::chrono_literals;

/// How often a wait looks whether Coil is stopping.
constexpr auto kGlance = 50ms;
/// What is left for all waits together once it is.
constexpr auto kLastChance = 500ms;
constexpr auto kConnectTime = 3s;

[[noreturn]] void fail(int error, const char* what) {
    throw std::system_error(error, std::generic_category(), what);
}

std::vector<sockaddr_storage> lookUp(const Endpoint& endpoint) {
    const addrinfo hints{.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_DGRAM};
    addrinfo* found = nullptr;
    if (const int error =
            getaddrinfo(endpoint.host.c_str(), std::to_string(endpoint.port).c_str(), &hints, &found))
        throw std::runtime_error("the host was not found: " + std::string(gai_strerror(error)));
    std::vector<sockaddr_storage> addresses;
    for (const addrinfo* entry = found; entry; entry = entry->ai_next)
        std::memcpy(&addresses.emplace_back(), entry->ai_addr, entry->ai_addrlen);
    freeaddrinfo(found);
    // Most receivers know IPv4 only.
    std::ranges::partition(addresses, [](const auto& address) { return address.ss_family == AF_INET; });
    return addresses;
}

/// A lookup cannot be cut short, so it has a thread that can be left behind.
std::vector<sockaddr_storage> resolve(const Endpoint& endpoint, const Host& host) {
    std::packaged_task task(lookUp);
    auto addresses = task.get_future();
    std::thread(std::move(task), endpoint).detach();
    while (addresses.wait_for(kGlance) != std::future_status::ready)
        if (host.isStopping())
            fail(ECANCELED, "looking the host up");
    return addresses.get();
}

bool isGroupAddress(in_addr_t networkOrder) {
    const in_addr_t number = ntohl(networkOrder);
    return number == INADDR_ANY || number == INADDR_BROADCAST || IN_MULTICAST(number);
}

[[noreturn]] void refuseGroup() {
    throw Refusal("this is a broadcast or multicast address; name one receiver");
}

} // namespace

bool isGroupAddress(const sockaddr& address) {
    if (address.sa_family == AF_INET)
        return isGroupAddress(reinterpret_cast<const sockaddr_in&>(address).sin_addr.s_addr);
    const in6_addr& number = reinterpret_cast<const sockaddr_in6&>(address).sin6_addr;
    return IN6_IS_ADDR_V4MAPPED(&number) ? isGroupAddress(number.s6_addr32[3])
                                         : IN6_IS_ADDR_MULTICAST(&number) || IN6_IS_ADDR_UNSPECIFIED(&number);
}

Endpoint::Endpoint(const Address& address, int usualPort)
    : host(address.host), port(address.port.value_or(usualPort)) {
    if (host.empty())
        throw Refusal("the receiver's name or address is missing after ://");
}

Socket::Socket(Kind kind, const Endpoint& endpoint, const Host& host) : m_host(host) {
    const std::vector<sockaddr_storage> addresses = resolve(endpoint, host);
    if (std::ranges::any_of(addresses, [](const sockaddr_storage& address) {
            return isGroupAddress(reinterpret_cast<const sockaddr&>(address));
        }))
        refuseGroup();
    std::error_code firstError;
    for (const sockaddr_storage& address : addresses) {
        const std::error_code error = connectTo(address, kind);
        if (!error)
            return;
        ::close(std::exchange(m_descriptor, -1));
        firstError = firstError ? firstError : error;
    }
    // Only the system knows a subnet's broadcast address.
    if (kind == Kind::Datagram && firstError == std::errc::permission_denied)
        refuseGroup();
    throw std::system_error(firstError, "no connection");
}

Socket::~Socket() {
    ::close(m_descriptor);
}

std::error_code Socket::connectTo(const sockaddr_storage& address, Kind kind) {
    const int type = kind == Kind::Stream ? SOCK_STREAM : SOCK_DGRAM;
    m_descriptor = ::socket(address.ss_family, type | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (m_descriptor < 0)
        return {errno, std::generic_category()};
    if (const int on = 1; kind == Kind::Stream)
        setsockopt(m_descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    int error =
        ::connect(m_descriptor, reinterpret_cast<const sockaddr*>(&address), sizeof address) ? errno : 0;
    if (socklen_t size = sizeof error; error == EINPROGRESS) {
        error = ETIMEDOUT;
        if (await(POLLOUT, Clock::now() + kConnectTime))
            getsockopt(m_descriptor, SOL_SOCKET, SO_ERROR, &error, &size);
    }
    return {error, std::generic_category()};
}

void Socket::send(Bytes bytes, Clock::time_point deadline) {
    while (!bytes.empty()) {
        if (const ssize_t count = ::send(m_descriptor, bytes.data(), bytes.size(), MSG_NOSIGNAL); count >= 0)
            bytes = bytes.subspan(count);
        else if (errno != EAGAIN)
            fail(errno, "frames do not arrive");
        else if (!await(POLLOUT, deadline))
            fail(ETIMEDOUT, "the receiver takes no more");
    }
}

Bytes Socket::receive(std::span<std::uint8_t> buffer) const {
    const ssize_t count = ::recv(m_descriptor, buffer.data(), buffer.size(), 0);
    if (count == 0)
        throw std::runtime_error("the receiver closed the connection");
    if (count < 0 && errno != EAGAIN)
        fail(errno, "the connection was lost");
    return buffer.first(std::max<ssize_t>(count, 0));
}

void Socket::acknowledgeNow() const {
    const int on = 1;
    setsockopt(m_descriptor, IPPROTO_TCP, TCP_QUICKACK, &on, sizeof on);
}

bool Socket::awaitBytes(Clock::time_point deadline) {
    return await(POLLIN, deadline);
}

bool Socket::await(short events, Clock::time_point deadline) {
    for (auto now = Clock::now(); now < std::min(deadline, m_givesUpAt); now = Clock::now()) {
        if (m_host.isStopping())
            m_givesUpAt = std::min(m_givesUpAt, now + kLastChance);
        const auto wait = std::min(std::chrono::ceil<std::chrono::milliseconds>(deadline - now), kGlance);
        if (pollfd watched{m_descriptor, events}; ::poll(&watched, 1, static_cast<int>(wait.count())) > 0)
            return true;
    }
    return false;
}

} // namespace coil::led
