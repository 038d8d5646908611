#pragma once

#include "hardware/plugins/support/socket.h"
#include "messages.pb.h"

#include <functional>

namespace coil::led {

/// Requests and replies on one connection. There is never a second request while one is unanswered: two in
/// one read freeze the original server for all its clients.
class ServerConnection {
public:
    using Message = matrixserver::Message;

    /// `onJoysticks` gets the joysticks, which come at any time.
    ServerConnection(const Endpoint& endpoint, const Host& host,
                     std::function<void(const Message&)> onJoysticks);

    /// Only once the last request has had its reply.
    void ask(const Message& request);
    /// The reply to the last request. Throws if there is none in time, and Dismissal for appKill.
    const Message& awaitReply();
    /// Reads what has arrived.
    void listen();

private:
    void take(Bytes stuffed);
    /// False at the deadline.
    bool awaitReplies(int count, Clock::time_point deadline);

    Socket m_socket;
    std::function<void(const Message&)> m_onJoysticks;
    std::vector<std::uint8_t> m_plain;
    std::vector<std::uint8_t> m_stuffed;
    std::vector<std::uint8_t> m_unfinished; ///< What has come since the last zero.

    Message::Type m_asked = Message::NO_TYPE;
    Clock::time_point m_askedAt;
    Message m_reply;
    int m_replies = 0;      ///< To the last request, so far.
    int m_usualReplies = 2; ///< To a frame.
    int m_loneReplies = 0;  ///< Frames in a row that had only one.
};

} // namespace coil::led
