#include "tests/hardware/receivers/matrix_server.h"

#include <cstring>
#include <map>
#include <sstream>

namespace receivers {
namespace {

unsigned bigEndian(View bytes, int offset, int size) {
    unsigned number = 0;
    for (const std::uint8_t byte : bytes.subspan(offset, size))
        number = number * 256 + byte;
    return number;
}

bool hasText(View bytes, int offset, std::string_view text) {
    return std::memcmp(&bytes[offset], text.data(), text.size()) == 0;
}

/// A frame counts only if all of its bytes came.
class UdpReceiver final : public Receiver {
public:
    UdpReceiver(const std::string& scheme, int side, int port, Time timePerDatagram)
        : Receiver(scheme),
          m_take(scheme == "ddp"      ? &UdpReceiver::takeDdp
                 : scheme == "sacn"   ? &UdpReceiver::takeSacn
                 : scheme == "artnet" ? &UdpReceiver::takeArtNet
                                      : &UdpReceiver::takeTile),
          m_side(side),
          m_pixels(6 * side * side * 3),
          m_socket(SOCK_DGRAM, port) {
        const int on = 1;
        const int room = timePerDatagram == Time() ? 4 << 20 : 100'000;
        setsockopt(m_socket.descriptor(), SOL_SOCKET, SO_TIMESTAMPNS, &on, sizeof on);
        setsockopt(m_socket.descriptor(), SOL_SOCKET, SO_RCVBUF, &room, sizeof room);
        m_thread = std::jthread([this, timePerDatagram](const std::stop_token& stop) {
            while (!stop.stop_requested())
                if (receive())
                    std::this_thread::sleep_for(timePerDatagram);
                else
                    awaitInput(m_socket.descriptor(), 5);
        });
    }

    int port() const override { return m_socket.port(); }

private:
    bool receive() {
        std::array<std::uint8_t, 65536> buffer;
        alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(timespec))> control{};
        iovec part{buffer.data(), buffer.size()};
        msghdr message{.msg_iov = &part,
                       .msg_iovlen = 1,
                       .msg_control = control.data(),
                       .msg_controllen = control.size()};
        const ssize_t size = recvmsg(m_socket.descriptor(), &message, MSG_DONTWAIT);
        if (size < 0)
            return false;
        timespec stamp{};
        std::memcpy(&stamp, CMSG_DATA(reinterpret_cast<cmsghdr*>(control.data())), sizeof stamp);
        m_arrivedAt = std::chrono::seconds(stamp.tv_sec) + Time(stamp.tv_nsec);
        const View packet(buffer.data(), size);
        keep(packet);
        if (expect(size >= 10 && (size <= 1472 || (m_take == &UdpReceiver::takeTile && packet.back() == 0)),
                   "a packet that fits one Ethernet frame, unless it blanks"))
            (this->*m_take)(packet);
        return true;
    }

    void takeDdp(View packet) {
        const unsigned offset = bigEndian(packet, 4, 4);
        const View data = packet.subspan(10);
        expect((packet[0] & 0xfe) == 0x40 && packet[2] == 0x0b && packet[3] == 1, "version 1, RGB, display");
        expect(packet[1] == 0 || (packet[1] <= 15 && packet[1] != m_sequences[0]), "a new sequence, or none");
        m_sequences[0] = packet[1];
        // As WLED does when it skips what is out of sequence: the four numbers before the last push are late.
        if (const int behind = (m_lastPush - packet[1] + 15) % 15;
            packet[1] != 0 && m_lastPush != 0 && behind >= 1 && behind <= 4)
            return;
        if (packet[0] & 1)
            m_lastPush = packet[1];
        expect(bigEndian(packet, 8, 2) == data.size() && data.size() <= 1440, "the data's length");
        expect(offset % 3 == 0 && data.size() % 3 == 0, "whole pixels");
        expect((packet[0] & 1) == (offset + data.size() == m_pixels.size()), "push on the last packet only");
        store(offset, data);
    }

    void takeSacn(View packet) {
        const auto spansRest = [packet](int at) {
            return bigEndian(packet, at, 2) == 0x7000 + packet.size() - at;
        };
        if (!expect(packet.size() >= 49 && bigEndian(packet, 0, 4) == 0x00100000 &&
                        hasText(packet, 4, {"ASC-E1.17\0\0\0", 12}) && spansRest(16) && spansRest(38),
                    "the root layer") ||
            bigEndian(packet, 18, 4) == 8)
            return;
        if (!expect(packet.size() > 126 && bigEndian(packet, 18, 4) == 4 && bigEndian(packet, 40, 4) == 2 &&
                        spansRest(115) && hasText(packet, 117, {"\x02\xa1\0\0\0\x01", 6}) &&
                        bigEndian(packet, 123, 2) == packet.size() - 125 && packet[125] == 0,
                    "a data packet"))
            return;
        const unsigned universe = bigEndian(packet, 113, 2);
        const auto ahead = static_cast<std::int8_t>(packet[111] - m_sequences[universe]);
        expect(ahead > 0 || ahead <= -20, "a sequence that moves on");
        m_sequences[universe] = packet[111];
        if (packet[112] & 0x40)
            note([](Log& log) { ++log.terminations; });
        else
            store((universe - 1) * 510, packet.subspan(126));
    }

    void takeArtNet(View packet) {
        if (!expect(packet.size() >= 14 && hasText(packet, 0, {"Art-Net\0", 8}) &&
                        bigEndian(packet, 10, 2) == 14,
                    "the header") ||
            bigEndian(packet, 8, 2) == 0x0052)
            return;
        if (expect(packet.size() >= 20 && bigEndian(packet, 8, 2) == 0x0050 && packet[12] != 0 &&
                       bigEndian(packet, 16, 2) == packet.size() - 18 && packet.size() % 2 == 0,
                   "an ArtDmx packet"))
            store((packet[14] + packet[15] * 256 - 1) * 510, packet.subspan(18));
    }

    /// The faces lie side by side.
    void takeTile(View packet) {
        std::istringstream header(
            std::string(packet.begin(), packet.begin() + std::min<int>(packet.size(), 80)));
        std::string magic, comment;
        int width = 0, height = 0, left = 0, top = 0, layer = 0, most = 0;
        header >> magic >> width >> height >> comment >> left >> top >> layer >> most;
        if (!expect(header.get() == '\n' && magic == "P6" && comment == "#FT:" && most == 255 &&
                        std::ssize(packet) - header.tellg() == 3 * width * height,
                    "a PPM image") ||
            !expect(left + width <= 6 * m_side && top + height <= m_side, "a tile within the faces"))
            return;
        for (int row = 0; row < height; ++row)
            for (int x = left, run = 0; x < left + width; x += run) {
                run = std::min(m_side - x % m_side, left + width - x);
                store(3 * ((x / m_side * m_side + top + row) * m_side + x % m_side),
                      packet.last(3 * (width * (height - row) - x + left)).first(3 * run));
            }
        const bool isLit = std::memcmp(m_pixels.data(), m_black.data(), m_pixels.size()) != 0;
        note([isLit](Log& log) { log.isLit = isLit; });
    }

    void store(std::size_t offset, View data) {
        if (!expect(offset + data.size() <= m_pixels.size(), "pixels that exist"))
            return;
        std::ranges::copy(data, &m_pixels[offset]);
        m_stored = (offset == 0 ? 0 : m_stored) + data.size();
        if (m_stored == m_pixels.size())
            complete(m_pixels, m_arrivedAt);
    }

    void (UdpReceiver::*m_take)(View);
    int m_side;
    Bytes m_pixels;
    const Bytes m_black = m_pixels;
    std::size_t m_stored = 0;
    std::map<unsigned, int> m_sequences;
    int m_lastPush = 0;
    Time m_arrivedAt{};
    Loopback m_socket;
    std::jthread m_thread;
};

} // namespace

std::unique_ptr<Receiver> makeReceiver(const std::string& scheme, int side, int port, Time timePerDatagram) {
    if (scheme == "matrixserver")
        return std::make_unique<MatrixServer>(MatrixServer::Manner{.side = side}, port);
    return std::make_unique<UdpReceiver>(scheme, side, port, timePerDatagram);
}

} // namespace receivers
