#include "core/edit/shapes.h"

#include <cstring>
#include <numeric>

namespace coil {
namespace {

void addRun(const UnrolledSurface& unrolled, int y, int firstX, int lastX, std::vector<Cell>& cells) {
    for (int x = firstX; x <= lastX; ++x)
        if (const Cell cell = unrolled.at({x, y}).cell; cell != kNoCell)
            cells.push_back(cell);
}

/// A shape that is the same on its left and right. Each row lacks `insets[row]` cells at either end.
void addShape(const Surface& surface, const Area& area, std::span<const int> insets, Fill fill,
              std::vector<Cell>& cells) {
    const UnrolledSurface unrolled(surface, area.anchor);
    for (int row = 0; row < area.height(); ++row) {
        const int y = area.first.y + row;
        const int outer = insets[row];
        if (fill == Fill::Solid || row == 0 || row == area.height() - 1) {
            addRun(unrolled, y, area.first.x + outer, area.last.x - outer, cells);
        } else {
            const int inner = std::max({outer, insets[row - 1], insets[row + 1]});
            addRun(unrolled, y, area.first.x + outer, area.first.x + inner, cells);
            addRun(unrolled, y, area.last.x - inner, area.last.x - outer, cells);
        }
    }
}

/// A cell belongs to an ellipse if its centre does. The middle rows and columns always do, so that even a
/// slim one touches all four sides.
std::vector<int> ellipseInsets(std::int64_t width, std::int64_t height) {
    std::vector<int> insets(height);
    for (int row = 0; row < height; ++row) {
        const std::int64_t down = 2 * row + 1 - height; // half cells from the middle
        const auto isInside = [&](std::int64_t across) {
            return across <= 1 || std::abs(down) <= 1 ||
                   across * across * height * height <= (height * height - down * down) * width * width;
        };
        while (!isInside(width - 1 - 2 * std::int64_t{insets[row]}))
            ++insets[row];
    }
    return insets;
}

/// Fills a row of a face at a time, so that the cells come in runs.
class Bucket {
public:
    Bucket(const Level& level, Cell cell)
        : m_surface(level.surface), m_isUnfilled(level.tiles.size()), m_seeds{cell} {
        std::ranges::transform(level.tiles, m_isUnfilled.begin(),
                               [tile = level.tiles[cell]](Tile other) { return other == tile; });
    }

    std::vector<Cell> fill() {
        std::vector<Cell> cells;
        cells.reserve(std::ranges::count(m_isUnfilled, 1));
        while (!m_seeds.empty()) {
            const Cell seed = m_seeds.back();
            m_seeds.pop_back();
            if (!m_isUnfilled[seed])
                continue;
            const auto [first, end] = runAt(seed);
            std::fill(m_isUnfilled.begin() + first, m_isUnfilled.begin() + end, 0);
            cells.resize(cells.size() + end - first);
            std::iota(cells.end() - (end - first), cells.end(), first);
            addSeed(m_surface.step({first, Heading::West}).cell);
            addSeed(m_surface.step({end - 1, Heading::East}).cell);
            addSeedsBeside(first, end, Heading::North);
            addSeedsBeside(first, end, Heading::South);
        }
        return cells;
    }

private:
    std::pair<Cell, Cell> runAt(Cell seed) const {
        const Cell row = seed - seed % m_surface.faceWidth();
        const std::size_t before = std::string_view(&m_isUnfilled[row], seed - row).rfind('\0');
        return {before == std::string_view::npos ? row : row + static_cast<Cell>(before) + 1,
                next(false, seed, row + m_surface.faceWidth())};
    }

    /// The first cell of a range that is unfilled, or that is not, or else its end.
    Cell next(bool isUnfilled, Cell first, Cell end) const {
        const void* found = std::memchr(m_isUnfilled.data() + first, isUnfilled ? 1 : 0, end - first);
        return found ? static_cast<Cell>(static_cast<const char*>(found) - m_isUnfilled.data()) : end;
    }

    void addSeed(Cell cell) {
        if (cell != kNoCell && m_isUnfilled[cell])
            m_seeds.push_back(cell);
    }

    void addSeedsBeside(Cell first, Cell end, Heading side) {
        if (const int y = m_surface.locate(first).y + stepY(side); y < 0 || y == m_surface.faceHeight()) {
            for (Cell cell = first; cell < end; ++cell)
                addSeed(m_surface.step({cell, side}).cell);
            return;
        }
        const int stride = stepY(side) * m_surface.faceWidth();
        const Cell last = end + stride;
        for (Cell cell = next(true, first + stride, last); cell < last; // one seed does for a run
             cell = next(true, next(false, cell, last), last))
            m_seeds.push_back(cell);
    }

    Surface m_surface;
    std::vector<char> m_isUnfilled; ///< By cell: of the kind to fill, and not filled yet.
    std::vector<Cell> m_seeds;
};

} // namespace

std::vector<Cell> lineCells(const Surface& surface, Drag drag, int size) {
    const UnrolledSurface unrolled(surface, drag.from);
    const std::vector<int> tip = ellipseInsets(size, size);
    const int before = (size - 1) / 2;
    const int after = size / 2;
    const int width = std::abs(drag.by.x);
    const int height = std::abs(drag.by.y);
    std::vector<Cell> cells;
    for (int x = 0, y = 0; x + y <= width + height;) {
        const Cell cell = unrolled.at({drag.by.x < 0 ? -x : x, drag.by.y < 0 ? -y : y}).cell;
        if (cell != kNoCell)
            addShape(surface, {cell, {-before, -before}, {after, after}}, tip, Fill::Solid, cells);
        // Into whichever neighbour the true line enters first.
        ++((2 * x + 1) * height < (2 * y + 1) * width ? x : y);
    }
    return cells;
}

std::vector<Cell> rectangleCells(const Surface& surface, const Area& area, Fill fill) {
    std::vector<Cell> cells;
    addShape(surface, area, std::vector<int>(area.height()), fill, cells);
    return cells;
}

std::vector<Cell> ellipseCells(const Surface& surface, const Area& area, Fill fill) {
    std::vector<Cell> cells;
    addShape(surface, area, ellipseInsets(area.width(), area.height()), fill, cells);
    return cells;
}

std::vector<Cell> bucketCells(const Level& level, Cell cell) {
    return Bucket(level, cell).fill();
}

} // namespace coil
