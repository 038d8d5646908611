#pragma once

#include <QHostAddress>

namespace coil::party {

/// Where a party listens.
struct Endpoint {
    QHostAddress address; ///< Null for the first of offeredAddresses().
    /// 0 picks a free one. Without one it is kUsualPort, or a free one if that is taken.
    std::optional<quint16> port;
};
inline constexpr quint16 kUsualPort = 2645;

/// `[ADDRESS][:PORT]`, with an IPv6 address in brackets. Throws Refusal.
Endpoint parseEndpoint(std::string_view text);

struct InterfaceAddress {
    QString interface;
    QHostAddress address;
    bool isWireless = false;
};

/// Those that a phone on a home network can reach, the likeliest first. Addresses of containers, virtual
/// machines and VPNs are left out, and so are public ones.
std::vector<InterfaceAddress> usableAddresses(std::vector<InterfaceAddress> all);
/// The one that COIL_PARTY_ADDRESS names, or else this computer's usable ones.
std::vector<InterfaceAddress> offeredAddresses();

} // namespace coil::party
