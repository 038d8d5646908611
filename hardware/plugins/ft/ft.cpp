#include "hardware/plugin/plugin.h"
#include "hardware/plugins/support/datagram_link.h"

#include <cstdio>

namespace coil::led {
namespace {

constexpr int kPort = 1337;
/// With its header, a tile fits one Ethernet frame.
constexpr int kPixelsPerTile = 448;
constexpr int kWidestTile = 64;
constexpr int kMaxOffset = 10'000;

class FlaschenTaschenLink : public DatagramLink {
public:
    explicit FlaschenTaschenLink(const Address& address)
        : DatagramLink(address, kPort),
          m_x(address.integer("x", 0, kMaxOffset).value_or(0)),
          m_y(address.integer("y", 0, kMaxOffset).value_or(0)),
          m_layer(address.integer("layer", 0, 15).value_or(0)) {}

private:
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

    /// A PPM image. `tile` is counted from the corner of the area.
    void packTile(Bytes bytes, const Area& area, const Area& tile) {
        std::array<char, 80> header{};
        std::snprintf(header.data(), header.size(), "P6\n%d %d\n#FT: %d %d %d\n255\n", tile.width,
                      tile.height, m_x + area.x + tile.x, m_y + area.y + tile.y, m_layer);
        Packet& packet = addPacket().addText(header.data());
        for (int y = tile.y; y < tile.y + tile.height; ++y)
            packet.add(bytes.subspan(area.start + (y * area.width + tile.x) * kBytesPerLed,
                                     tile.width * kBytesPerLed));
    }

    int m_x;
    int m_y;
    int m_layer;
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
    std::unique_ptr<Link> makeLink(const Address& address, std::span<const Area> /*areas*/) const override {
        return std::make_unique<FlaschenTaschenLink>(address);
    }
};

} // namespace coil::led

#include "ft.moc"
