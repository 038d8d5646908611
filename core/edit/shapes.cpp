#include "core/edit/shapes.h"

#include "core/search/breadth_first.h"

namespace coil {
namespace {

void addRun(const Chart& chart, int y, int firstX, int lastX, std::vector<Cell>& cells) {
    for (int x = firstX; x <= lastX; ++x)
        if (const Cell cell = chart.at({x, y}).cell; cell != kNoCell)
            cells.push_back(cell);
}

/// A shape that is the same on its left and right. Each row lacks `insets[row]` cells at either end.
void addShape(const Surface& surface, const Area& area, std::span<const int> insets, Fill fill,
              std::vector<Cell>& cells) {
    const Chart chart(surface, area.anchor);
    for (int row = 0; row < area.height(); ++row) {
        const int y = area.first.y + row;
        const int outer = insets[row];
        if (fill == Fill::Solid || row == 0 || row == area.height() - 1) {
            addRun(chart, y, area.first.x + outer, area.last.x - outer, cells);
        } else {
            const int inner = std::max({outer, insets[row - 1], insets[row + 1]});
            addRun(chart, y, area.first.x + outer, area.first.x + inner, cells);
            addRun(chart, y, area.last.x - inner, area.last.x - outer, cells);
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

} // namespace

std::vector<Cell> lineCells(const Surface& surface, Drag drag, int size) {
    const Chart chart(surface, drag.from);
    const std::vector<int> tip = ellipseInsets(size, size);
    const int before = (size - 1) / 2;
    const int after = size / 2;
    const int width = std::abs(drag.by.x);
    const int height = std::abs(drag.by.y);
    std::vector<Cell> cells;
    for (int x = 0, y = 0; x + y <= width + height;) {
        const Cell cell = chart.at({drag.by.x < 0 ? -x : x, drag.by.y < 0 ? -y : y}).cell;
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
    const Terrain terrain(level.surface, level.tiles, {});
    BreadthFirst search(terrain);
    search.addSource(cell);
    search.flood([tiles = level.tiles.data(), tile = level.tiles[cell]](Cell next) {
        return next != kNoCell && tiles[next] == tile;
    });
    return {search.reached().begin(), search.reached().end()};
}

} // namespace coil
