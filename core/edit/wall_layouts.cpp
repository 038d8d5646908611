#include "core/edit/wall_layouts.h"

#include "core/edit/shapes.h"
#include "core/search/breadth_first.h"
#include "core/search/regions.h"

namespace coil {
namespace {

/// A stretch of wall between two crossings of a lattice, and the chambers on either side of it.
struct Partition {
    std::vector<Cell> cells; ///< From one end.
    std::array<int, 2> chambers{};
    bool isOpened = false;
};

struct Lattice {
    int chamberCount = 0;
    std::vector<Partition> partitions; ///< In random order.
};

/// Which of a face's columns or rows carry a wall, at least `room` cells apart. Where edges lead on, they lie
/// the same way from either end, so that they meet those of the next face however it is turned.
std::vector<bool> wallLines(int side, int room, bool edgesLeadOn) {
    std::vector<bool> isWall(side);
    const int pitch = room + 1;
    if (!edgesLeadOn) {
        const int chambers = (side + 1) / pitch;
        for (int line = 1; line < chambers; ++line)
            isWall[line * (side + 1) / chambers - 1] = true;
        return isWall;
    }
    const int pairs = side / (2 * pitch);
    for (int line = 0; line < pairs; ++line) {
        const int at = ((2 * line + 1) * (side / 2) - pairs) / (2 * pairs);
        isWall[at] = isWall[side - 1 - at] = true;
    }
    return isWall;
}

/// For each cell, how many lines of wall pass through it: 0 in a chamber, 1 in a partition, 2 at a crossing.
std::vector<std::uint8_t> countLines(const Surface& surface, int room) {
    const std::vector<bool> columns = wallLines(surface.faceWidth(), room, surface.edgesLeadOn());
    const std::vector<bool> rows = wallLines(surface.faceHeight(), room, surface.edgesLeadOn());
    std::vector<std::uint8_t> lines(surface.cellCount());
    for (Cell cell = 0; cell < surface.cellCount(); ++cell)
        lines[cell] = columns[surface.locate(cell).x] + rows[surface.locate(cell).y];
    return lines;
}

/// Calls `visit` with each joined set of the cells that have so many lines.
void forEachPatch(const Terrain& terrain, std::span<const std::uint8_t> lines, int count, const auto& visit) {
    BreadthFirst search(terrain);
    for (Cell cell = 0; cell < std::ssize(lines); ++cell) {
        if (lines[cell] != count || search.hasReached(cell))
            continue;
        const std::size_t before = search.reached().size();
        search.addSource(cell);
        search.flood([&](Cell next) { return next != kNoCell && lines[next] == count; });
        visit(search.reached().subspan(before));
    }
}

std::vector<Cell> fromOneEnd(const Terrain& terrain, std::span<const Cell> cells) {
    std::vector<Cell> line{cells.back()}; // a search reaches an end last
    const auto extend = [&] {
        for (const Heading heading : kHeadings)
            if (const Cell next = terrain.step({line.back(), heading}).cell;
                std::ranges::count(cells, next) > 0 && std::ranges::count(line, next) == 0)
                return line.push_back(next), true;
        return false;
    };
    while (extend()) {
    }
    return line;
}

/// Walls a level into closed chambers.
Lattice layLattice(Level& level, int room, Random& random) {
    const Terrain terrain(level.surface, level.tiles, {});
    const std::vector<std::uint8_t> lines = countLines(level.surface, room);
    std::ranges::transform(lines, level.tiles.begin(),
                           [](int count) { return count > 0 ? Tile::Wall : Tile::Floor; });

    Lattice lattice;
    std::vector<int> chamberOf(lines.size());
    forEachPatch(terrain, lines, 0, [&](std::span<const Cell> cells) {
        for (const Cell cell : cells)
            chamberOf[cell] = lattice.chamberCount;
        ++lattice.chamberCount;
    });
    forEachPatch(terrain, lines, 1, [&](std::span<const Cell> cells) {
        Partition& partition = lattice.partitions.emplace_back(Partition{fromOneEnd(terrain, cells)});
        for (int side = 0; const Heading heading : kHeadings)
            if (const Cell next = terrain.step({cells.front(), heading}).cell;
                next != kNoCell && lines[next] == 0)
                partition.chambers[side++] = chamberOf[next];
        std::swap(partition, random.pick(lattice.partitions));
    });
    return lattice;
}

/// Opens just enough partitions to join all chambers (Kruskal), and then more until each has two ways out.
void joinChambers(Lattice& lattice) {
    Regions regions;
    regions.reset(lattice.chamberCount);
    std::vector<int> exits(lattice.chamberCount);
    for (const bool isJoined : {false, true}) {
        for (Partition& partition : lattice.partitions) {
            const auto [one, other] = partition.chambers;
            const bool isWanted = isJoined ? std::min(exits[one], exits[other]) < 2
                                           : regions.regionOf(one) != regions.regionOf(other);
            if (partition.isOpened || !isWanted)
                continue;
            partition.isOpened = true;
            regions.merge(one, other);
            ++exits[one];
            ++exits[other];
        }
    }
}

void setTiles(Level& level, std::span<const Cell> cells, Tile tile) {
    for (const Cell cell : cells)
        level.tiles[cell] = tile;
}

} // namespace

void drawMaze(Level& level, int passage, Random& random) {
    Lattice lattice = layLattice(level, passage, random);
    joinChambers(lattice);
    for (const Partition& partition : lattice.partitions)
        if (partition.isOpened)
            setTiles(level, partition.cells, Tile::Floor);
}

void drawRooms(Level& level, int passage, Random& random) {
    constexpr int kOneHallIn = 5;
    Lattice lattice = layLattice(level, 2 * passage + 1, random);
    joinChambers(lattice);
    for (const Partition& partition : lattice.partitions) {
        if (!partition.isOpened)
            continue;
        const auto length = static_cast<int>(partition.cells.size());
        const int door = random.below(kOneHallIn) == 0 ? length : std::min(passage, length);
        const int slack = length - door;
        const int jamb = slack < 2 ? 0 : 1 + random.below(slack - 1);
        setTiles(level, std::span(partition.cells).subspan(jamb, door), Tile::Floor);
    }
}

void drawScatter(Level& level, int passage, Random& random) {
    constexpr int kCellsPerTry = 12;
    constexpr std::array<MapPoint, 8> kSizes{
        {{2, 2}, {3, 3}, {4, 1}, {1, 4}, {6, 1}, {1, 6}, {3, 2}, {2, 3}}};
    const Surface& surface = level.surface;
    for (int tries = surface.cellCount() / kCellsPerTry; tries > 0; --tries) {
        const MapPoint size = random.pick(kSizes);
        const Area block{random.below(surface.cellCount()), {}, {size.x - 1, size.y - 1}};
        const Area margin{
            block.anchor, {-passage, -passage}, {block.last.x + passage, block.last.y + passage}};
        if (size.x + passage > surface.mapWidth() || size.y + passage > surface.mapHeight() ||
            hasBlanks(surface, margin))
            continue;
        if (std::ranges::all_of(rectangleCells(surface, margin, Fill::Solid),
                                [&level](Cell cell) { return level.tiles[cell] == Tile::Floor; }))
            setTiles(level, rectangleCells(surface, block, Fill::Solid), Tile::Wall);
    }
}

} // namespace coil
