#include "hardware/output/encoder.h"

#include "hardware/rig/power.h"

#include <cmath>
#include <cstring>

namespace coil::led {
namespace {

constexpr int kFull = 255;

constexpr unsigned kUndimmed = 0x10000;

/// The share of full scale that gives this share of the light, behind the luminance curve of CIE 1931.
double lightnessOf(double light) {
    return light > 0.008856 ? 1.16 * std::cbrt(light) - 0.16 : 9.033 * light;
}

std::array<std::uint8_t, 256> levelsFor(double gamma, double scale) {
    std::array<std::uint8_t, 256> levels{};
    for (int value = 0; value <= kFull; ++value)
        levels[value] = std::lround(kFull * scale * std::pow(static_cast<double>(value) / kFull, gamma));
    return levels;
}

/// Whether one colour of a pixel must stay lit at any brightness, so that walls and special floor do not
/// vanish. A faint pixel keeps only the colours that make its hue.
bool isClearlyLit(int value, int brightestValue) {
    constexpr int kClearlyLit = 40;
    constexpr int kFaintlyLit = 20;
    return value >= kClearlyLit || (brightestValue >= kFaintlyLit && 3 * value >= 2 * brightestValue);
}

/// For a budget that cannot light every LED even faintly: what each loses by rounding down to a multiple of
/// `step` is handed on to the next, so that some are lit. `factor` counts in 65,536ths.
void dimSparsely(std::span<const std::uint8_t> bytes, unsigned factor, unsigned step,
                 std::span<std::uint8_t> dimmed) {
    std::array<unsigned, kBytesPerLed> rests{};
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        unsigned& rest = rests[index % kBytesPerLed];
        rest += bytes[index] * factor;
        dimmed[index] = std::min<unsigned>((rest >> 16) / step * step, kFull);
        rest -= dimmed[index] * kUndimmed;
    }
}

} // namespace

Encoder::Encoder(Rig rig, std::span<const Traits> traits, std::span<const ReceiverFacts> facts)
    : m_rig(std::move(rig)), m_slots(m_rig.surface().cellCount()), m_picture(m_slots.size()) {
    const Surface surface = m_rig.surface();
    for (const PanelGroup& group : panelGroupsOf(m_rig)) {
        const auto index = static_cast<std::int16_t>(m_streams.size());
        const Traits& receiver = traits[index];
        const ReceiverFacts known = facts.empty() ? ReceiverFacts() : facts[index];
        const bool hasCurve = known.hasCurve || receiver.gamma == 1;
        const double gamma = m_rig.gamma.value_or(hasCurve ? 1 : receiver.gamma);
        const double light = receiver.dimsItself ? 1 : m_rig.brightness / 100.0;
        m_streams.push_back({group,
                             receiver.dimsItself,
                             m_rig.ledMilliamps.value_or(usualLedMilliamps(group.destination)),
                             static_cast<unsigned>(std::clamp(known.faintestByte, 1, kFull)),
                             levelsFor(gamma, hasCurve && gamma == 1 ? lightnessOf(light) : light),
                             std::vector<std::uint8_t>(group.size()),
                             std::vector<std::uint8_t>(group.size()),
                             {group.size()}});
        for (std::size_t place = 0; place < group.panels.size(); ++place) {
            const Panel& panel = m_rig.panels[group.panels[place]];
            forEachCell(surface, panel, [&](Cell cell, MapPoint point) {
                const MapPoint led = panel.ledAt(point);
                const int serial =
                    receiver.byColumns ? led.x * panel.height + led.y : led.y * panel.width + led.x;
                m_slots[cell] = {group.areas[place].start + serial * kBytesPerLed, index, panel.colourOrder};
            });
        }
    }
}

void Encoder::encode(std::span<const Rgb> picture, double fallbackAmps) {
    constexpr std::size_t kRun = 16; // pixels that are compared at once
    for (std::size_t first = 0; first < picture.size(); first += kRun) {
        if (first + kRun <= picture.size() &&
            std::memcmp(&picture[first], &m_picture[first], kRun * sizeof(Rgb)) == 0)
            continue;
        for (std::size_t cell = first; cell < std::min(first + kRun, picture.size()); ++cell)
            if (picture[cell] != m_picture[cell])
                store(m_slots[cell], m_picture[cell] = picture[cell]);
    }
    m_budgetAmps = m_rig.budgetAmps > 0 ? m_rig.budgetAmps : fallbackAmps;
    keepToBudget();
}

void Encoder::store(Slot slot, Rgb pixel) {
    if (slot.stream == kNoStream)
        return;
    Stream& stream = m_streams[slot.stream];
    const std::array values{pixel.red, pixel.green, pixel.blue};
    const int brightest = m_rig.brightness > 0 ? std::ranges::max(values) : 0;
    for (std::uint8_t* byte = &stream.bytes[slot.start]; const int colour : coloursOf(slot.order)) {
        const bool staysLit = brightest > 0 && isClearlyLit(values[colour], brightest);
        --stream.counts[*byte];
        *byte = std::max<unsigned>(stream.levels[values[colour]], staysLit ? stream.faintestByte : 0);
        ++stream.counts[*byte++];
    }
}

double Encoder::ampsAt(unsigned factor) const {
    double milliamps = 0;
    for (const Stream& stream : m_streams) {
        std::int64_t sum = 0;
        for (unsigned byte = 1; byte <= kFull; ++byte)
            sum += std::int64_t{stream.counts[byte]} * (stream.dimsItself ? byte : stream.dim(byte, factor));
        milliamps += static_cast<double>(sum) / (kFull * kBytesPerLed) * stream.ledMilliamps *
                     (stream.dimsItself ? m_rig.brightness / 100.0 * factor / kUndimmed : 1);
    }
    return milliamps / 1000;
}

void Encoder::keepToBudget() {
    m_amps = ampsAt(kUndimmed);
    m_dimming = 1;
    if (m_budgetAmps <= 0 || m_amps <= m_budgetAmps)
        return;
    const bool isSparse = ampsAt(0) > m_budgetAmps;
    unsigned factor = isSparse ? static_cast<unsigned>(m_budgetAmps / m_amps * kUndimmed) : 0;
    for (unsigned bit = kUndimmed / 2; bit > 0 && !isSparse; bit /= 2)
        if (ampsAt(factor + bit) <= m_budgetAmps)
            factor += bit;
    m_dimming = static_cast<double>(factor) / kUndimmed;
    m_amps = isSparse ? m_amps * m_dimming : ampsAt(factor);
    for (Stream& stream : m_streams) {
        if (isSparse)
            dimSparsely(stream.bytes, factor, stream.faintestByte, stream.dimmed);
        else
            std::ranges::transform(stream.bytes, stream.dimmed.begin(),
                                   [&](unsigned byte) { return stream.dim(byte, factor); });
    }
}

Payload Encoder::payload(int group) const {
    const Stream& stream = m_streams[group];
    return {.areas = stream.group.areas,
            .bytes = m_dimming < 1 && !stream.dimsItself ? stream.dimmed : stream.bytes,
            .period = Clock::duration(std::chrono::seconds(1)) / m_rig.fps,
            .brightness = stream.dimsItself ? m_rig.brightness / 100.0 * m_dimming : 1,
            .headroom = m_budgetAmps > 0 && amps() > 0 ? m_budgetAmps / amps() : HUGE_VAL};
}

} // namespace coil::led
