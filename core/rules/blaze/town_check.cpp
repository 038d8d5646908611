#include "core/rules/blaze/town_check.h"

#include "core/base/wording.h"
#include "core/level/reach.h"
#include "core/rules/blaze/buildings.h"
#include "core/scene/building.h"

namespace coil::rules {
namespace {

/// The parts of a map where no serpent can go, even after it has charged through all the wood. Cells that
/// touch at a corner belong to one island, since nothing passes between them.
class Islands {
public:
    Islands(const Terrain& terrain, std::span<const Pose> starts)
        : m_surface(terrain.surface()), m_spots(m_surface.cellCount()) {
        for (const Cell cell : reachableFloor(terrain, starts))
            m_spots[cell].isReached = terrain.landingOf(cell) == cell;
    }

    bool isReached(Cell cell) const { return cell != kNoCell && m_spots[cell].isReached; }

    /// A loop can run along an island's shore, unless the island joins a plane's edge, wraps round a torus,
    /// or is so large that it would count as the outside.
    bool canEncircle(Cell cell) {
        if (cell == kNoCell)
            return false;
        if (!isReached(cell) && m_spots[cell].island == kUnmeasured)
            m_canEncircle.push_back(measure(cell));
        return isReached(cell) || m_canEncircle[m_spots[cell].island];
    }

private:
    static constexpr int kUnmeasured = -1;
    struct Spot {
        bool isReached = false;
        int island = kUnmeasured;
        Vector2 way; ///< From the island's first cell, as if there were no edges.
    };

    bool measure(Cell first) {
        const auto island = static_cast<int>(m_canEncircle.size());
        bool hasShore = true;
        std::vector<Cell> cells{first};
        m_spots[first].island = island;
        for (std::size_t next = 0; next < cells.size();) {
            const Cell cell = cells[next++];
            forEachCellNear(
                m_surface, m_surface.placeOf({cell}), kUnitsPerCell, [&](Cell near, Vector2 step) {
                    const Vector2 way = m_spots[cell].way + step;
                    if (near == kNoCell) {
                        hasShore = false;
                    } else if (m_spots[near].island == island) {
                        hasShore &= m_surface.shape() != Shape::Torus || m_spots[near].way == way;
                    } else if (!isReached(near)) {
                        m_spots[near] = {.island = island,
                                         .way = m_surface.shape() == Shape::Torus ? way : Vector2{}};
                        cells.push_back(near);
                    }
                });
        }
        return hasShore &&
               (m_surface.shape() == Shape::Plane || 2 * std::ssize(cells) < m_surface.cellCount());
    }

    const Surface& m_surface;
    std::vector<Spot> m_spots; ///< By cell.
    std::vector<bool> m_canEncircle;
};

/// The cell that the level gives for it.
Cell cellOf(const Surface& surface, const Entity& building) {
    return surface.cellAt(Place{building.place.x - 1, building.place.y - 1, 0, building.place.face});
}

Finding fault(const Surface& surface, const Entity& building, Phrase what) {
    const Cell cell = cellOf(surface, building);
    const Phrase name =
        isStone(building) ? Phrase("Names", "stone building") : Phrase("Names", "wooden building");
    return findingAt({&cell, 1}, surface, Finding::Severity::Error, worded(name), what);
}

void checkGround(const Level& level, std::span<const Entity> buildings, std::vector<Finding>& findings) {
    static constexpr Phrase kOnEdge = Phrase("Checks", "%1 overlaps the edge");
    static constexpr Phrase kOnWall = Phrase("Checks", "%1 overlaps a wall");
    static constexpr Phrase kOnSpecialFloor = Phrase("Checks", "%1 overlaps special floor");
    static constexpr Phrase kOnStart = Phrase("Checks", "%1 overlaps a start");
    static constexpr Phrase kOnWarp = Phrase("Checks", "%1 overlaps a warp");
    static constexpr Phrase kOnBuilding = Phrase("Checks", "%1 overlaps another building");
    std::vector<const Phrase*> occupants(level.tiles.size());
    for (Cell cell = 0; cell < level.surface.cellCount(); ++cell)
        occupants[cell] = plainOf(level.tiles[cell]) == Tile::Floor ? nullptr
                          : isRaised(level.tiles[cell])             ? &kOnWall
                                                                    : &kOnSpecialFloor;
    for (const Pose start : level.starts)
        occupants[start.cell] = &kOnStart;
    for (const Warp& warp : level.warps)
        occupants[warp.from] = occupants[warp.to] = &kOnWarp;

    for (const Entity& building : buildings) {
        const Phrase* met = nullptr;
        forEachCellOf(level.surface, building, 0, [&](Cell cell) {
            if (!met)
                met = cell == kNoCell ? &kOnEdge : occupants[cell];
        });
        if (met)
            findings.push_back(fault(level.surface, building, *met));
        forEachCellOf(level.surface, building, 0, [&](Cell cell) {
            if (cell != kNoCell)
                occupants[cell] = &kOnBuilding;
        });
    }
}

void checkDestructible(const Level& level, std::span<const Entity> buildings,
                       std::vector<Finding>& findings) {
    Terrain terrain(level.surface, level.tiles, level.warps);
    for (const Entity& building : buildings)
        forEachCellOf(level.surface, building, 0, [&](Cell cell) {
            if (cell != kNoCell && isStone(building))
                terrain.setTile(cell, Tile::Wall);
        });
    Islands islands(terrain, level.starts);
    for (const Entity& building : buildings)
        if (!islands.canEncircle(cellOf(level.surface, building)))
            findings.push_back(fault(
                level.surface, building,
                isStone(building) ? Phrase("Checks", "%1 cannot be encircled; leave a way right round it")
                                  : Phrase("Checks", "%1 can be neither reached nor encircled")));
}

} // namespace

void checkTown(const Level& level, std::vector<Finding>& findings) {
    const std::vector<Entity> buildings = buildingEntities(level);
    if (buildings.empty())
        findings.emplace_back(
            Finding::Severity::Warning, kNoCell,
            worded(Phrase("Checks", "the map has no building, so each match will place some from its seed")));
    checkGround(level, buildings, findings);
    checkDestructible(level, buildings, findings);
}

} // namespace coil::rules
