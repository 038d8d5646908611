#include "hardware/output/encoder.h"

#include "hardware/rig/power.h"

#include <cmath>
#include <cstring>

namespace coil::led {
namespace {

constexpr int kFull = 255;

/// Whatever is clearly lit on a screen stays lit, so that walls do not vanish at a low brightness.
std::array<std::uint8_t, 256> levelsFor(double gamma, double brightness) {
    constexpr int kClearlyLit = 40;
    std::array<std::uint8_t, 256> levels{};
    for (int value = 0; value <= kFull; ++value) {
        const long level =
            std::lround(kFull * brightness * std::pow(static_cast<double>(value) / kFull, gamma));
        levels[value] =
            static_cast<std::uint8_t>(std::max<long>(level, value >= kClearlyLit && brightness > 0));
    }
    return levels;
}

/// For a budget that cannot light every LED even faintly: what each loses by rounding is handed on to the
/// next, so that some are lit. `factor` counts in 65,536ths.
void dimSparsely(std::span<const std::uint8_t> bytes, unsigned factor, std::span<std::uint8_t> dimmed) {
    std::array<unsigned, kBytesPerLed> rests{};
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        unsigned& rest = rests[index % kBytesPerLed];
        rest = (rest & 0xffff) + bytes[index] * factor;
        dimmed[index] = rest >> 16;
    }
}

} // namespace

Encoder::Encoder(Rig rig, std::span<const Traits> traits)
    : m_rig(std::move(rig)), m_slots(m_rig.surface().cellCount()), m_picture(m_slots.size()) {
    const Surface surface = m_rig.surface();
    for (const PanelGroup& group : panelGroupsOf(m_rig)) {
        const auto index = static_cast<std::int16_t>(m_streams.size());
        const Traits& receiver = traits[index];
        const double brightness = receiver.dimsItself ? 1 : m_rig.brightness / 100.0;
        m_streams.push_back(
            {group, receiver.dimsItself, m_rig.ledMilliamps.value_or(usualLedMilliamps(group.destination)),
             levelsFor(m_rig.gamma.value_or(receiver.gamma), brightness),
             std::vector<std::uint8_t>(group.size()), std::vector<std::uint8_t>(group.size())});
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
    for (std::uint8_t* byte = &stream.bytes[slot.start]; const int colour : coloursOf(slot.order)) {
        stream.sum += stream.levels[values[colour]] - *byte;
        *byte++ = stream.levels[values[colour]];
    }
}

void Encoder::keepToBudget() {
    m_wantedAmps = 0;
    for (const Stream& stream : m_streams)
        m_wantedAmps += static_cast<double>(stream.sum) / (kFull * kBytesPerLed) * stream.ledMilliamps /
                        1000 * (stream.dimsItself ? m_rig.brightness / 100.0 : 1);
    m_dimming = m_budgetAmps > 0 && m_wantedAmps > m_budgetAmps ? m_budgetAmps / m_wantedAmps : 1;
    if (m_dimming == 1)
        return;
    // Rounding down keeps the sum within the budget.
    const auto factor = static_cast<std::uint16_t>(m_dimming * 0x10000);
    const auto dim = [factor](unsigned byte) { return byte * factor >> 16; };
    for (Stream& stream : m_streams) {
        if (dim(stream.levels.back()) > 0)
            std::ranges::transform(stream.bytes, stream.dimmed.begin(), dim);
        else
            dimSparsely(stream.bytes, factor, stream.dimmed);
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
