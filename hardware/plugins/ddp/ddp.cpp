#include "hardware/plugin/plugin.h"
#include "hardware/plugins/support/datagram_link.h"

namespace coil::led {
namespace {

constexpr int kPort = 4048;
constexpr std::size_t kBytesPerPacket = 480 * kBytesPerLed;
constexpr int kVersion1 = 0x40;
constexpr int kPush = 0x01;
constexpr int kRgb8 = 0x0b;
constexpr int kDisplay = 1;
constexpr int kLastSequence = 15;

class DdpLink : public DatagramLink {
public:
    explicit DdpLink(const Address& address)
        : DatagramLink(address, kPort),
          m_start(address.integer("start", 0, 100'000'000).value_or(0) * kBytesPerLed) {}

private:
    void pack(const Payload& payload) override {
        const std::size_t count = (payload.bytes.size() + kBytesPerPacket - 1) / kBytesPerPacket;
        for (std::size_t number = 0; number < count; ++number) {
            const Bytes pixels = slice(payload.bytes, number, kBytesPerPacket);
            m_sequence = m_sequence % kLastSequence + 1;
            addPacket()
                .add8(kVersion1 | (number + 1 == count ? kPush : 0))
                .add8(m_sequence)
                .add8(kRgb8)
                .add8(kDisplay)
                .add32(m_start + number * kBytesPerPacket)
                .add16(pixels.size())
                .add(pixels);
        }
    }

    std::size_t m_start; ///< In bytes.
    int m_sequence = 0;
};

} // namespace

class DdpPlugin : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID COIL_LED_PLUGIN_IID)
    Q_INTERFACES(coil::led::Plugin)

public:
    Traits traits() const override {
        return {.scheme = "ddp",
                .title = "DDP (WLED, Falcon Player)",
                .example = "ddp://wled.local",
                .options = {"start"}};
    }
    std::unique_ptr<Link> makeLink(const Address& address, std::span<const Area> /*areas*/) const override {
        return std::make_unique<DdpLink>(address);
    }
};

} // namespace coil::led

#include "ddp.moc"
