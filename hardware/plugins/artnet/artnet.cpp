#include "hardware/plugin/plugin.h"
#include "hardware/plugins/support/datagram_link.h"
#include "hardware/plugins/support/universes.h"

namespace coil::led {
namespace {

constexpr int kPort = 6454;
constexpr int kLastUniverse = 0x7fff;
constexpr int kDmx = 0x5000;
constexpr int kSync = 0x5200;
constexpr int kVersion = 14;

class ArtNetLink : public DatagramLink {
public:
    ArtNetLink(const Address& address, std::span<const Area> areas)
        : DatagramLink(address, kPort),
          m_universes(address, areas, 0, kLastUniverse),
          m_syncs(address.integer("sync", 0, 1) == 1) {}

private:
    /// Opcodes and universes have their low byte first.
    Packet& addHeader(int opcode) {
        return addPacket().addText("Art-Net", 8).add8(opcode).add8(opcode >> 8).add16(kVersion);
    }

    void pack(const Payload& payload) override {
        m_sequence = m_sequence % 255 + 1;
        for (int number = 0; number < m_universes.count; ++number) {
            const Bytes channels = slice(payload.bytes, number, kBytesPerUniverse);
            const std::size_t padding = channels.size() % 2; // the length must be even
            const int universe = m_universes.first + number;
            addHeader(kDmx)
                .add8(m_sequence)
                .add8(0) // the physical port
                .add8(universe)
                .add8(universe >> 8)
                .add16(channels.size() + padding)
                .add(channels)
                .addText({}, padding);
        }
        if (m_syncs)
            addHeader(kSync).add16(0);
    }

    Universes m_universes;
    bool m_syncs;
    int m_sequence = 0;
};

} // namespace

class ArtNetPlugin : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID COIL_LED_PLUGIN_IID)
    Q_INTERFACES(coil::led::Plugin)

public:
    Traits traits() const override {
        return {.scheme = "artnet",
                .title = "Art-Net",
                .example = "artnet://192.168.1.50",
                .options = {"universe", "sync"}};
    }
    std::unique_ptr<Link> makeLink(const Address& address, std::span<const Area> areas) const override {
        return std::make_unique<ArtNetLink>(address, areas);
    }
};

} // namespace coil::led

#include "artnet.moc"
