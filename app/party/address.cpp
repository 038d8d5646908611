#include "app/party/address.h"

#include "core/base/refusal.h"
#include "core/base/wording.h"

#include <QNetworkInterface>
#include <QRegularExpression>
#include <QUrl>

namespace coil::party {
namespace {

/// Home routers hand out the first most often. The last is what machines choose without a router.
constexpr std::array kHomeNetworks{"192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "169.254.0.0/16"};

std::size_t networkOf(const QHostAddress& address) {
    const auto holdsIt = [&](const char* network) {
        return address.isInSubnet(QHostAddress::parseSubnet(network));
    };
    return std::ranges::find_if(kHomeNetworks, holdsIt) - kHomeNetworks.begin();
}

} // namespace

Endpoint parseEndpoint(std::string_view text) {
    const QString authority = QString::fromUtf8(text).trimmed();
    const QUrl url("http://" + authority, QUrl::StrictMode);
    const QHostAddress address(url.host());
    if (!url.isValid() || authority.contains(QRegularExpression("[/@?#]")) ||
        (address.isNull() && !url.host().isEmpty()))
        throw Refusal(inQuotes(text) + " is not ADDRESS[:PORT], as in 192.168.1.20:2645");
    if (address == QHostAddress::AnyIPv4 || address == QHostAddress::AnyIPv6 || address.isMulticast() ||
        address.isBroadcast())
        throw Refusal(inQuotes(text) + " is not one address of this computer, which phones need to find it");
    return {address, url.port() < 0 ? std::nullopt : std::optional<quint16>(url.port())};
}

std::vector<InterfaceAddress> offeredAddresses() {
    constexpr auto kVariable = "COIL_PARTY_ADDRESS";
    if (qEnvironmentVariableIsSet(kVariable))
        return {{kVariable, parseEndpoint(qgetenv(kVariable).toStdString()).address}};
    std::vector<InterfaceAddress> all;
    for (const QNetworkInterface& interface : QNetworkInterface::allInterfaces())
        if (interface.flags().testFlag(QNetworkInterface::IsRunning) &&
            !interface.flags().testFlag(QNetworkInterface::IsPointToPoint))
            for (const QNetworkAddressEntry& entry : interface.addressEntries())
                all.push_back({interface.name(), entry.ip(), interface.type() == QNetworkInterface::Wifi});
    return usableAddresses(std::move(all));
}

std::vector<InterfaceAddress> usableAddresses(std::vector<InterfaceAddress> all) {
    const QRegularExpression isVirtual(
        "^(docker|br-|veth|podman|cni|lx[cd]br|virbr|vmnet|vboxnet|tun|tap|wg|zt|tailscale|ppp)");
    std::erase_if(all, [&](const InterfaceAddress& candidate) {
        return candidate.interface.contains(isVirtual) ||
               networkOf(candidate.address) == kHomeNetworks.size();
    });
    std::ranges::stable_sort(all, {}, [](const InterfaceAddress& candidate) {
        return std::tuple(candidate.address.isLinkLocal(), !candidate.isWireless,
                          networkOf(candidate.address));
    });
    return all;
}

} // namespace coil::party
