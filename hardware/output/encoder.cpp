#include "hardware/output/encoder.h"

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

} // namespace

Encoder::Encoder(Rig rig, std::span<const Traits> traits)
    : m_rig(std::move(rig)), m_surface(m_rig.surface()), m_encoded(m_surface.cellCount()) {
    for (const Feed& feed : feedsOf(m_rig)) {
        const Traits& receiver = traits[m_streams.size()];
        const double brightness = receiver.dimsItself ? 1 : m_rig.brightness / 100.0;
        m_streams.push_back({feed, receiver.byColumns, receiver.dimsItself,
                             levelsFor(m_rig.gamma.value_or(receiver.gamma), brightness),
                             std::vector<std::uint8_t>(feed.size()), std::vector<std::uint8_t>(feed.size())});
    }
}

void Encoder::encode(std::span<const Rgb> picture) {
    for (Stream& stream : m_streams)
        for (std::size_t place = 0; place < stream.feed.panels.size(); ++place)
            encode(picture, m_rig.panels[stream.feed.panels[place]], stream.feed.areas[place], stream);
    keepToBudget();
}

void Encoder::encode(std::span<const Rgb> picture, const Panel& panel, const Area& area, Stream& stream) {
    constexpr int kRun = 8; // pixels that are compared at once
    const std::array colours = coloursOf(panel.colourOrder);
    const int width = panel.widthOnFace();
    for (int y = 0; y < panel.heightOnFace() && panel.face != kNoFace; ++y) {
        const Cell first = m_surface.cellAt(FaceCell{panel.face, panel.x, panel.y + y});
        const Rgb* wanted = &picture[first];
        Rgb* encoded = &m_encoded[first];
        if (std::memcmp(wanted, encoded, width * sizeof(Rgb)) == 0)
            continue;
        for (int left = 0; left < width; left += kRun) {
            if (left + kRun <= width && std::memcmp(wanted + left, encoded + left, kRun * sizeof(Rgb)) == 0)
                continue;
            for (int x = left; x < std::min(left + kRun, width); ++x) {
                if (wanted[x] == encoded[x])
                    continue;
                const MapPoint led = panel.ledAt({x, y});
                const int index =
                    stream.byColumns ? led.x * panel.height + led.y : led.y * panel.width + led.x;
                const std::array values{wanted[x].red, wanted[x].green, wanted[x].blue};
                for (std::uint8_t* byte = &stream.bytes[area.start + index * kBytesPerLed];
                     const int colour : colours) {
                    stream.sum += stream.levels[values[colour]] - *byte;
                    *byte++ = stream.levels[values[colour]];
                }
                encoded[x] = wanted[x];
            }
        }
    }
}

void Encoder::keepToBudget() {
    double whiteLeds = 0;
    for (const Stream& stream : m_streams)
        whiteLeds += static_cast<double>(stream.sum) / (kFull * kBytesPerLed) *
                     (stream.dimsItself ? m_rig.brightness / 100.0 : 1);
    m_wantedAmps = whiteLeds * m_rig.ledMilliamps / 1000;
    m_dimming = m_rig.budgetAmps > 0 && m_wantedAmps > m_rig.budgetAmps ? m_rig.budgetAmps / m_wantedAmps : 1;
    if (m_dimming == 1)
        return;
    // Rounding down keeps the sum within the budget.
    const auto factor = static_cast<std::uint16_t>(m_dimming * 0x10000);
    for (Stream& stream : m_streams)
        std::ranges::transform(stream.bytes, stream.dimmed.begin(),
                               [factor](unsigned byte) { return byte * factor >> 16; });
}

Payload Encoder::payload(int feed) const {
    const Stream& stream = m_streams[feed];
    return {.areas = stream.feed.areas,
            .bytes = m_dimming < 1 && !stream.dimsItself ? stream.dimmed : stream.bytes,
            .period = Clock::duration(std::chrono::seconds(1)) / m_rig.fps,
            .brightness = stream.dimsItself ? m_rig.brightness / 100.0 * m_dimming : 1,
            .headroom = m_rig.budgetAmps > 0 && amps() > 0 ? m_rig.budgetAmps / amps() : HUGE_VAL};
}

} // namespace coil::led
