#include "core/frame/frame.h"

#include <utility>

namespace coil {
namespace {

constexpr Rgb kDeskLed{52, 30, 12};
constexpr int kBannerLevel = 90; // 255ths

} // namespace

// Calls that return three bytes go through memory, and cost a tenth of a busy tick.
[[gnu::flatten]] void Frame::update(const IndexedScene& scene) {
    m_blinked.clear();
    m_drewAll = m_banner.update(scene, m_seats) || scene.isNew();
    m_drewAll |= std::exchange(m_drawnSeats, m_seats) != m_seats;
    const Palette* palette = &currentPalette();
    m_drewAll |= std::exchange(m_drawnPalette, palette) != palette;
    m_drewAll |= m_lighting.update(scene, m_blinked);
    const PixelContext context{scene,    scene.scene(), m_lighting,
                               m_banner, m_seats,       std::exchange(m_drawnAt, scene.scene().tick())};
    std::apply([&](auto&... layers) { (layers.update(context, m_blinked), ...); }, m_layers);
    if (m_drewAll) {
        m_pixels.resize(scene.scene().surface().cellCount());
        for (Cell cell = 0; cell < std::ssize(m_pixels); ++cell)
            draw(context, cell);
    } else {
        for (const auto cells : {scene.changedCells(), blinkedCells()})
            for (const Cell cell : cells)
                draw(context, cell);
    }
}

void Frame::draw(const PixelContext& context, Cell cell) {
    const TopMark mark = topMarkAt(context.indexed, m_lighting, cell);
    Rgb& pixel = m_pixels[cell];
    if (std::apply([&](const auto&... layers) { return (... || layers.draw(context, cell, mark, pixel)); },
                   m_layers))
        return;
    if (const Tile tile = context.scene.tiles()[cell]; isRaised(tile))
        pixel = tile == Tile::Desk ? kDeskLed : kWallLed;
    else
        pixel = m_banner.covers(cell) ? m_banner.colour().dimmed(kBannerLevel) : Rgb{};
}

} // namespace coil
