#include "hardware/plugin/plugin.h"
#include "hardware/plugins/support/datagram_link.h"

#include <cstdio>
#include <thread>

namespace coil::led {
namespace {

using namespace std::chrono_literals;

constexpr int kPort = 1337;
/// With its header, a tile fits one Ethernet frame.
constexpr int kPixelsPerTile = 448;
constexpr int kWidestTile = 64;
constexpr int kMaxOffset = 10'000;
constexpr int kPixelsPerDatagram = 21'800;
/// How long a slow server gets to make room for all the closing tiles.
constexpr auto kClosingTime = 900ms;

/// The fewest tiles that cover the areas, if each may fill a whole datagram.
std::vector<Area> largeTilesOver(std::span<const Area> areas) {
    std::vector<Area> chains;
    for (const Area& area : areas) {
        if (!chains.empty() && chains.back().y == area.y && chains.back().height == area.height &&
            chains.back().width + area.width <= kPixelsPerDatagram)
            chains.back().width += area.width;
        else
            chains.push_back(area);
    }
    std::vector<Area> tiles;
    for (const Area& chain : chains) {
        const int count = (chain.height - 1) / (kPixelsPerDatagram / chain.width) + 1;
        const int rows = (chain.height + count - 1) / count;
        for (int top = 0; top < chain.height; top += rows)
            tiles.push_back({chain.x, chain.y + top, chain.width, std::min(rows, chain.height - top)});
    }
    return tiles;
}

class FlaschenTaschenLink : public DatagramLink {
public:
    FlaschenTaschenLink(const Address& address, std::span<const Area> areas)
        : DatagramLink(address, kPort),
          m_x(address.integer("x", 0, kMaxOffset).value_or(0)),
          m_y(address.integer("y", 0, kMaxOffset).value_or(0)),
          m_layer(address.integer("layer", 0, 15).value_or(0)),
          m_largeTiles(largeTilesOver(areas)) {}

    /// The server keeps its picture for ever. A slow one has lost most of the black frame, since it redraws
    /// for each datagram and its queue is full. So black goes again, in few datagrams and with pauses.
    void close() override {
        for (const Area& tile : m_largeTiles) {
            std::this_thread::sleep_for(kClosingTime / std::max<int>(m_largeTiles.size(), 2));
            addImage(tile).addText({}, tile.size());
            flush();
        }
    }

private:
    ReceiverFacts learnFacts(Host& /*host*/) override { return {}; }

    void pack(const Payload& payload) override {
        for (const Area& area : payload.areas) {
            const int rows = kPixelsPerTile / std::min(area.width, kWidestTile);
            for (int top = 0; top < area.height; top += rows)
                for (int left = 0; left < area.width; left += kWidestTile)
                    packTile(payload.bytes, area,
                             {left, top, std::min(kWidestTile, area.width - left),
                              std::min(rows, area.height - top)});
        }
    }

    /// The header of a PPM image, for its pixels to follow.
    Packet& addImage(const Area& place) {
        std::array<char, 80> header{};
        std::snprintf(header.data(), header.size(), "P6\n%d %d\n#FT: %d %d %d\n255\n", place.width,
                      place.height, m_x + place.x, m_y + place.y, m_layer);
        return addPacket().addText(header.data());
    }

    /// `tile` is counted from the corner of the area.
    void packTile(Bytes bytes, const Area& area, const Area& tile) {
        Packet& packet = addImage({area.x + tile.x, area.y + tile.y, tile.width, tile.height});
        for (int y = tile.y; y < tile.y + tile.height; ++y)
            packet.add(bytes.subspan(area.start + (y * area.width + tile.x) * kBytesPerLed,
                                     tile.width * kBytesPerLed));
    }

    int m_x;
    int m_y;
    int m_layer;
    std::vector<Area> m_largeTiles;
};

} // namespace

class FlaschenTaschenPlugin : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID COIL_LED_PLUGIN_IID)
    Q_INTERFACES(coil::led::Plugin)

public:
    Traits traits() const override {
        return {.scheme = "ft",
                .title = "Flaschen-Taschen",
                .example = "ft://raspberrypi.local",
                .options = {"x", "y", "layer"},
                .gamma = 1};
    }
    std::unique_ptr<Link> makeLink(const Address& address, std::span<const Area> areas) const override {
        return std::make_unique<FlaschenTaschenLink>(address, areas);
    }
};

} // namespace coil::led

#include "ft.moc"
