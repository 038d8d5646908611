#include "hardware/plugin/plugin.h"
#include "hardware/plugins/support/datagram_link.h"
#include "hardware/plugins/support/universes.h"

#include <QUuid>

namespace coil::led {
namespace {

constexpr int kPort = 5568;
constexpr int kLastUniverse = 63999;

/// Each layer starts with these flags and the length from there to the end of the packet.
constexpr int kLayerFlags = 0x7000;
constexpr int kRootLayer = 16;
constexpr int kFramingLayer = 38;
constexpr int kDmpLayer = 115;
constexpr int kHeaderSize = 126;
constexpr int kSyncSize = 49;

constexpr int kRootData = 4;
constexpr int kRootExtended = 8;
constexpr int kFramingSync = 1;
constexpr int kFramingData = 2;
constexpr int kTerminated = 0x40;
constexpr std::array<std::uint8_t, 6> kSetProperties{0x02, 0xa1, 0, 0, 0, 1};

class SacnLink : public DatagramLink {
public:
    SacnLink(const Address& address, std::span<const Area> areas)
        : DatagramLink(address, kPort),
          m_universes(address, areas, 1, kLastUniverse),
          m_priority(address.integer("priority", 0, 200).value_or(100)),
          m_syncUniverse(address.integer("sync", 1, kLastUniverse).value_or(0)),
          m_black(areas.back().start + areas.back().size()) {}

    void close() override {
        for (int repeat = 0; repeat < 3; ++repeat) {
            packUniverses(m_black, kTerminated);
            flush();
        }
    }

private:
    void pack(const Payload& payload) override {
        packUniverses(payload.bytes, 0);
        if (m_syncUniverse != 0)
            addHeader(kSyncSize, kRootExtended, kFramingSync).add8(m_sequence).add16(m_syncUniverse).add16(0);
    }

    /// Every universe is sent each time, so one count serves as the sequence of each.
    void packUniverses(Bytes bytes, int flags) {
        ++m_sequence;
        for (int number = 0; number < m_universes.count; ++number) {
            const Bytes channels = slice(bytes, number, kBytesPerUniverse);
            const std::size_t size = kHeaderSize + channels.size();
            addHeader(size, kRootData, kFramingData)
                .addText("Coil", 64)
                .add8(m_priority)
                .add16(m_syncUniverse)
                .add8(m_sequence)
                .add8(flags)
                .add16(m_universes.first + number)
                .add16(kLayerFlags + size - kDmpLayer)
                .add(kSetProperties)
                .add16(channels.size() + 1)
                .add8(0) // the start code
                .add(channels);
        }
    }

    Packet& addHeader(std::size_t size, int rootVector, int framingVector) {
        static const std::string sender = QUuid::createUuid().toRfc4122().toStdString();
        return addPacket()
            .add16(kRootLayer)
            .add16(0)
            .addText("ASC-E1.17", 12)
            .add16(kLayerFlags + size - kRootLayer)
            .add32(rootVector)
            .addText(sender)
            .add16(kLayerFlags + size - kFramingLayer)
            .add32(framingVector);
    }

    Universes m_universes;
    int m_priority;
    int m_syncUniverse; ///< 0 for none.
    std::vector<std::uint8_t> m_black;
    std::uint8_t m_sequence = 0;
};

} // namespace

class SacnPlugin : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID COIL_LED_PLUGIN_IID)
    Q_INTERFACES(coil::led::Plugin)

public:
    Traits traits() const override {
        return {.scheme = "sacn",
                .title = "sACN (E1.31)",
                .example = "sacn://192.168.1.50",
                .options = {"universe", "priority", "sync"}};
    }
    std::unique_ptr<Link> makeLink(const Address& address, std::span<const Area> areas) const override {
        return std::make_unique<SacnLink>(address, areas);
    }
};

} // namespace coil::led

#include "sacn.moc"
