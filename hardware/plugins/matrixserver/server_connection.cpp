#include "hardware/plugins/matrixserver/server_connection.h"

#include "hardware/plugins/matrixserver/cobs.h"

#include <algorithm>

namespace coil::led {
namespace {

using namespace std::chrono_literals;

constexpr auto kReplyTime = 2s;
constexpr std::size_t kLongestMessage = 1 << 20;
constexpr int kLoneRepliesOfOneRenderer = 20;

} // namespace

ServerConnection::ServerConnection(const Endpoint& endpoint, const Host& host,
                                   std::function<void(const Message&)> onJoysticks)
    : m_socket(Socket::Kind::Stream, endpoint, host), m_onJoysticks(std::move(onJoysticks)) {}

void ServerConnection::ask(const Message& request) {
    m_asked = request.type();
    m_replies = 0;
    m_askedAt = Clock::now();
    m_plain.resize(std::max(m_plain.size(), request.ByteSizeLong()));
    const Bytes plain(m_plain.data(), request.SerializeWithCachedSizesToArray(m_plain.data()));
    m_socket.send(stuff(plain, m_stuffed), m_askedAt + kReplyTime);
}

const ServerConnection::Message& ServerConnection::awaitReply() {
    listen();
    const bool isLate = m_replies == 0;
    if (!awaitReplies(1, m_askedAt + kReplyTime))
        throw std::runtime_error("the server does not answer");

    // Each of a server's renderers acknowledges a frame. One says that it is ready, but sending on each would
    // pile frames up at a slow server, so the others get about as long as the first took, if that had to be
    // waited for.
    if (m_asked == Message::SET_SCREEN_FRAME) {
        const Clock::time_point now = Clock::now();
        const Clock::duration asLong = isLate ? 2 * (now - m_askedAt) : Clock::duration{};
        awaitReplies(m_usualReplies, now + std::clamp<Clock::duration>(asLong, 4ms, 100ms));
        m_usualReplies = m_replies;
        m_loneReplies = m_replies > 1 ? 0 : std::min(m_loneReplies + 1, kLoneRepliesOfOneRenderer);
    }
    return m_reply;
}

void ServerConnection::listen() {
    std::array<std::uint8_t, 16384> buffer;
    Bytes bytes = m_socket.receive(buffer);
    while (!bytes.empty()) {
        const auto end = std::ranges::find(bytes, 0);
        m_unfinished.insert(m_unfinished.end(), bytes.begin(), end);
        if (m_unfinished.size() > kLongestMessage)
            throw std::runtime_error("what answers is not a matrixserver");
        if (end == bytes.end())
            return;
        take(m_unfinished);
        m_unfinished.clear();
        bytes = {end + 1, bytes.end()};
    }
}

/// Whatever cannot be read is passed over.
void ServerConnection::take(Bytes stuffed) {
    const auto plain = unstuff(stuffed);
    Message message;
    if (!plain || !message.ParseFromArray(plain->data(), static_cast<int>(plain->size())))
        return;
    if (message.type() == Message::APP_KILL)
        throw Dismissal(
            "the server sent Coil away: another app took the display, or the button that leaves an "
            "app was pressed on a pad at the cube");
    if (message.type() == Message::JOYSTICKS)
        m_onJoysticks(message);
    if (message.type() != m_asked)
        return;
    ++m_replies;
    if (m_replies > 1)
        return;
    m_reply = std::move(message);
    // With Nagle's algorithm on, a server holds its next reply back until this one is acknowledged.
    if (m_loneReplies < kLoneRepliesOfOneRenderer)
        m_socket.acknowledgeNow();
}

bool ServerConnection::awaitReplies(int count, Clock::time_point deadline) {
    while (m_replies < count && m_socket.awaitBytes(deadline))
        listen();
    return m_replies >= count;
}

} // namespace coil::led
