#pragma once

#include "core/frame/banner.h"
#include "core/frame/town_pixels.h"
#include "core/look/lighting.h"
#include "core/look/rhythm.h"

namespace coil {

/// A Scene as LED pixels: one for each cell, face after face and row by row.
class Frame {
public:
    /// Redraws what changed. Call it before each IndexedScene::markDrawn().
    void update(const IndexedScene& scene);
    /// Lights on shows all of a dark scene, from the next update().
    void setLightsOn(bool on) { m_lighting.setLightsOn(on); }

    std::span<const Rgb> pixels() const { return m_pixels; }
    const Banner& banner() const { return m_banner; }
    const Lighting& lighting() const { return m_lighting; }
    const Fires& fires() const { return m_town.fires(); }

    /// True when the last update() drew every cell.
    bool drewAll() const { return m_drewAll; }
    /// Otherwise it drew the scene's changed cells, and these, where something blinked or the light changed.
    std::span<const Cell> blinkedCells() const { return m_blinked; }

private:
    void findBlinkedCells(const IndexedScene& scene);
    Rgb colourAt(const IndexedScene& scene, Cell cell) const;

    std::vector<Rgb> m_pixels;
    Banner m_banner;
    Lighting m_lighting;
    TownPixels m_town;
    Tick m_drawnAt = 0;
    bool m_drewAll = false;
    std::vector<Cell> m_blinked;
};

/// The mark that shows on a cell: a monster above a living body, above a dying one, above items, above props.
/// Blasts, buildings and what the dark hides have none.
std::optional<IndexedScene::Mark> topMarkAt(const IndexedScene& scene, const Lighting& lighting, Cell cell);

} // namespace coil
