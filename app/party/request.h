#pragma once

#include <QByteArrayList>

namespace coil::party {

/// What a browser has asked for over HTTP.
struct Request {
    enum Status : std::uint16_t { Allowed = 200, Malformed = 400, Forbidden = 403, TooLarge = 431 };

    Status status = Malformed;
    QByteArray path;
};

/// `head` runs up to the first empty line. Only GET is allowed, and only with one of `hosts`, in small
/// letters, as its Host. An Origin must be that host's, and a WebSocket must have one. Otherwise any page
/// that a guest has open could reach the party.
Request readRequest(const QByteArray& head, const QByteArrayList& hosts);

inline constexpr auto kSocketPath = "/ws";

} // namespace coil::party
