#pragma once

#include "core/frame/layers.h"

namespace coil {

/// A Scene as LED pixels: one for each cell, face after face and row by row.
class Frame {
public:
    /// Redraws what changed. Call it before each IndexedScene::markDrawn().
    void update(const IndexedScene& scene);
    /// Lights on shows all of a dark scene, from the next update().
    void setLightsOn(bool on) { m_lighting.setLightsOn(on); }
    /// They too apply from the next update().
    void setSeatColours(const SeatColours& seats) { m_seats = seats; }

    std::span<const Rgb> pixels() const { return m_pixels; }
    const SeatColours& seatColours() const { return m_seats; }
    const Banner& banner() const { return m_banner; }
    const Lighting& lighting() const { return m_lighting; }
    const SightLayer& sight() const { return std::get<SightLayer>(m_layers); }
    const FireSpread& fires() const { return std::get<FireLayer>(m_layers).fires(); }

    /// True when the last update() drew every cell.
    bool drewAll() const { return m_drewAll; }
    /// Otherwise it drew the scene's changed cells, and these, where something blinked or the light changed.
    std::span<const Cell> blinkedCells() const { return m_blinked; }

private:
    void draw(const PixelContext& context, Cell cell);

    std::vector<Rgb> m_pixels;
    Banner m_banner;
    Lighting m_lighting;
    FrameLayers m_layers;
    SeatColours m_seats;
    SeatColours m_drawnSeats;
    const Palette* m_drawnPalette = nullptr;
    Tick m_drawnAt = 0;
    bool m_drewAll = false;
    std::vector<Cell> m_blinked;
};

} // namespace coil
