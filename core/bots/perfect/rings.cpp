#include "core/bots/perfect/rings.h"

#include <algorithm>

namespace coil::perfect {
namespace {

class RingLayer {
public:
    RingLayer(const Surface& surface, std::span<const Cell> floor)
        : m_surface(surface), m_isBare(surface.cellCount()) {
        m_rings.onward.resize(m_isBare.size());
        for (const Cell cell : floor)
            m_isBare[cell] = true;
    }

    std::optional<Rings> lay() && {
        for (const auto stage : {&RingLayer::layBlock, &RingLayer::widen, &RingLayer::adoptSpare})
            for (Cell cell = 0; cell < m_surface.cellCount(); ++cell)
                (this->*stage)(cell);
        if (std::ranges::count(m_isBare, true) > 0)
            return std::nullopt;
        return std::move(m_rings);
    }

private:
    /// In reading order, the first bare cell can only be a block's top left.
    void layBlock(Cell corner) {
        if (!isBare(corner))
            return;
        const std::array block{corner, beside(corner, Heading::East),
                               beside(beside(corner, Heading::East), Heading::South),
                               beside(corner, Heading::South)};
        if (std::ranges::all_of(block, [this](Cell cell) { return isBare(cell); }))
            for (const Heading heading : kHeadings)
                cover(block[indexOf(heading)], heading);
    }

    /// Leads a ring out and back through the two bare cells beside one of its links.
    void widen(Cell from) {
        if (!m_rings.onward[from])
            return;
        const Heading along = *m_rings.onward[from];
        const Cell first = beside(from, turned(along, -1));
        const Cell second = beside(first, along);
        if (isBare(first) && isBare(second)) {
            cover(from, turned(along, -1));
            cover(first, along);
            cover(second, turned(along, 1));
        }
    }

    /// Where a ring bends left round a bare cell, it could as well go through that.
    void adoptSpare(Cell from) {
        if (!m_rings.onward[from])
            return;
        const Heading left = turned(*m_rings.onward[from], -1);
        const Cell bend = beside(from, *m_rings.onward[from]);
        if (const Cell cell = beside(from, left); m_rings.onward[bend] == left && isBare(cell)) {
            m_isBare[cell] = false;
            m_rings.spares.push_back({cell, bend});
        }
    }

    /// A ring keeps to one face, so that the rings of all faces line up.
    Cell beside(Cell cell, Heading heading) const {
        if (cell == kNoCell)
            return kNoCell;
        FaceCell at = m_surface.locate(cell);
        at.x += stepX(heading);
        at.y += stepY(heading);
        return m_surface.isOnFace(at.x, at.y) ? m_surface.cellAt(at) : kNoCell;
    }

    bool isBare(Cell cell) const { return cell != kNoCell && m_isBare[cell]; }

    void cover(Cell cell, Heading onward) {
        m_isBare[cell] = false;
        m_rings.onward[cell] = onward;
    }

    const Surface& m_surface;
    std::vector<bool> m_isBare; ///< Floor that is still to be covered.
    Rings m_rings;
};

} // namespace

std::optional<Rings> layRings(const Surface& surface, std::span<const Cell> floor) {
    return RingLayer(surface, floor).lay();
}

} // namespace coil::perfect
