#include "tests/hardware/receivers/matrix_server.h"

#include <netinet/tcp.h>

#include <algorithm>
#include <map>

namespace receivers {
namespace {

constexpr std::uint64_t kAppId = 0x4a3cace1; // e1 d9 f2 d1 04

Bytes decodeCobs(View wire) {
    Bytes plain;
    plain.reserve(wire.size());
    for (std::size_t at = 0; at < wire.size();) {
        const std::size_t end = std::min(at + wire[at], wire.size());
        const bool standsForZero = wire[at] < 255 && end < wire.size();
        while (++at < end)
            plain.push_back(wire[at]);
        if (standsForZero)
            plain.push_back(0);
    }
    return plain;
}

/// For a short message without zeros.
Bytes encodeCobs(Bytes plain) {
    plain.insert(plain.begin(), plain.size() + 1);
    plain.push_back(0);
    return plain;
}

struct Field {
    std::uint64_t number = 0;
    View bytes;
};

std::uint64_t takeVarint(View& bytes) {
    std::uint64_t number = 0;
    for (int shift = 0; !bytes.empty() && shift < 64; shift += 7) {
        const std::uint8_t byte = bytes.front();
        bytes = bytes.subspan(1);
        number |= std::uint64_t{byte & 0x7fU} << shift;
        if (byte < 0x80)
            break;
    }
    return number;
}

class Message {
public:
    explicit Message(View bytes) {
        while (!bytes.empty()) {
            const std::uint64_t key = takeVarint(bytes);
            Field field{takeVarint(bytes)};
            if (key % 8 == 2) {
                field.bytes = bytes.first(std::min(field.number, bytes.size()));
                bytes = bytes.subspan(field.bytes.size());
            }
            m_fields[key / 8].push_back(field);
        }
    }

    std::vector<Field> all(int id) const {
        return m_fields.contains(id) ? m_fields.at(id) : std::vector<Field>();
    }
    Field operator[](int id) const { return m_fields.contains(id) ? m_fields.at(id).back() : Field{}; }

private:
    std::map<std::uint64_t, std::vector<Field>> m_fields;
};

} // namespace

MatrixServer::MatrixServer(Manner manner, int port)
    : Receiver("matrixserver"),
      m_manner(std::move(manner)),
      m_pixels(6 * m_manner.side * m_manner.side * 3),
      m_socket(SOCK_STREAM, port) {
    listen(m_socket.descriptor(), 4);
    m_thread = std::jthread([this](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            if (!awaitInput(m_socket.descriptor(), 5))
                continue;
            const int on = m_manner.usesNagle ? 0 : 1;
            m_app = accept4(m_socket.descriptor(), nullptr, nullptr, SOCK_CLOEXEC);
            setsockopt(m_app, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
            converse(stop);
            close(m_app.exchange(-1));
        }
    });
}

void MatrixServer::interject(const Bytes& bytes) {
    send(m_app, bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

void MatrixServer::converse(const std::stop_token& stop) {
    m_owesReply = false;
    Bytes wire;
    Bytes buffer(1 << 17);
    while (!stop.stop_requested()) {
        if (!awaitInput(m_app, 5))
            continue;
        const ssize_t count = read(m_app, buffer.data(), buffer.size());
        if (count <= 0)
            return;
        wire.insert(wire.end(), buffer.begin(), buffer.begin() + count);
        const auto end = std::ranges::find(wire, 0);
        if (end == wire.end())
            continue;
        // The original server would freeze.
        if (!expect(end + 1 == wire.end() && !m_owesReply, "one request at a time"))
            return;
        answer(wire);
        wire.clear();
    }
}

void MatrixServer::answer(View wire) {
    const Time arrivedAt = std::chrono::steady_clock::now().time_since_epoch();
    keep(wire);
    const Bytes plain = decodeCobs(wire.first(wire.size() - 1));
    const Message request(plain);
    const std::uint64_t type = request[1].number;
    expect(request[2].number == (type == 1 ? 0 : kAppId), "the app's id, once it has one");
    if (type == 1) {
        note([](Log& log) { ++log.registrations; });
        reply({0x0b, 0x08, 0x01, 0x10, 0xe1, 0xd9, 0xf2, 0xd1, 0x04, 0x18, 0x02, 0x00});
    } else if (type == 2) {
        reply(m_manner.serverInfo.empty() ? serverInfo() : m_manner.serverInfo);
    } else if (expect(type == 4, "no message that unregisters the app or gets no reply")) {
        for (const Field& config : request.all(10))
            note([&config](Log& log) { log.brightness = static_cast<int>(Message(config.bytes)[3].number); });
        for (const Field& screen : request.all(4))
            draw(screen.bytes);
        if (!request.all(4).empty())
            complete(m_pixels, arrivedAt);
        m_owesReply = m_withholds;
        std::this_thread::sleep_for(m_manner.renderTime);
        for (int count = 0; count < m_manner.acknowledgements && !m_owesReply; ++count)
            reply({0x05, 0x08, 0x04, 0x18, 0x02, 0x00});
    }
}

void MatrixServer::draw(View screen) {
    const Message data(screen);
    const std::size_t side = m_manner.side;
    const std::size_t face = data[1].number;
    const View columns = data[2].bytes;
    if (!expect(face < 6 && columns.size() == 3 * side * side && data[6].number == 1,
                "a whole screen in RGB"))
        return;
    for (std::size_t x = 0; x < side; ++x)
        for (std::size_t y = 0; y < side; ++y)
            std::copy_n(&columns[3 * (x * side + y)], 3, &m_pixels[3 * ((face * side + y) * side + x)]);
}

void MatrixServer::reply(const Bytes& wire) {
    if (m_manner.sendsGarbage) // bad COBS, nothing, bad protobuf, and a message that no app knows
        interject({0x09, 0x01, 0x00, 0x00, 0x04, 0xff, 0xff, 0xff, 0x00, 0x03, 0x08, 0x63, 0x00});
    if (!m_manner.splitsReplies)
        return interject(wire);
    for (const std::uint8_t byte : wire) {
        interject({byte});
        std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
}

Bytes MatrixServer::serverInfo() const {
    const auto side = static_cast<std::uint8_t>(m_manner.side);
    Bytes plain{0x08, 0x02, 0x52, 10 + 5 * 12 + 2, 0x0a, 8, 0x10, side, 0x18, side, 0x20, 1, 0x28, 1};
    for (std::uint8_t id = 1, orientation = 2; id < 6; ++id, ++orientation)
        for (const std::uint8_t byte :
             Bytes{0x0a, 10, 0x08, id, 0x10, side, 0x18, side, 0x20, 1, 0x28, orientation})
            plain.push_back(byte);
    plain.push_back(0x10);
    plain.push_back(2); // a cube
    return encodeCobs(plain);
}

} // namespace receivers
