#include "hardware/plugins/support/ddp_link.h"

namespace coil::led {
namespace {

constexpr std::size_t kBytesPerPacket = 480 * kBytesPerLed;
constexpr int kVersion1 = 0x40;
constexpr int kPush = 0x01;
constexpr int kRgb8 = 0x0b;
constexpr int kDisplay = 1;
constexpr int kLastSequence = 15;
/// In a longer frame the numbers come round again, and WLED may take those packets for late ones.
constexpr std::size_t kMostNumberedPackets = 10;

} // namespace

void DdpLink::pack(const Payload& payload) {
    const std::size_t count = (payload.bytes.size() + kBytesPerPacket - 1) / kBytesPerPacket;
    for (std::size_t number = 0; number < count; ++number) {
        const Bytes pixels = slice(payload.bytes, number, kBytesPerPacket);
        m_sequence = count > kMostNumberedPackets ? 0 : m_sequence % kLastSequence + 1;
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

} // namespace coil::led
