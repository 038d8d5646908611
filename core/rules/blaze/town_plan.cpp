#include "core/rules/blaze/town_plan.h"

#include "core/base/refusal.h"
#include "core/level/reach.h"
#include "core/level/thing_spec.h"
#include "core/match/cell_set.h"
#include "core/rules/blaze/buildings.h"
#include "core/rules/terrain/gate_things.h"
#include "core/scene/building.h"

namespace coil::rules {
namespace {

constexpr int kCellsPerOutcrop = 420;
constexpr int kCellsPerBuilding = 150;
constexpr int kMostBuildings = 900;
constexpr int kLargestHamlet = 11;
/// In cells: the way that is kept clear before and behind a start, and to each side of that.
constexpr int kRunway = 8;
constexpr int kVerge = 2;

template <class Visit>
void forEachCellRound(const Surface& surface, Cell centre, int cells, Visit visit) {
    const int reach = std::min({cells, surface.faceWidth(), surface.faceHeight()});
    forEachCellNear(surface, surface.placeOf({centre}), reach * kUnitsPerCell + 1, visit);
}

/// Floor that can be reached and that nothing has claimed.
class Ground {
public:
    Ground(const Level& level, int verge) : m_surface(level.surface), m_free(m_surface.cellCount()) {
        const Terrain terrain = terrainWithGates(level);
        for (const Cell cell : reachableFloor(terrain, level.starts))
            m_free.assign(cell, plainOf(level.tiles[cell]) == Tile::Floor && !terrain.isWarp(cell));
        for (const Fixture& fixture : fixturesOf(level))
            claim(fixture.cell, verge);
        for (const Pose start : level.starts) {
            for (Pose pose : {start, Pose{start.cell, opposite(start.heading)}})
                for (int step = 0; step <= kRunway * verge / kVerge && pose.cell != kNoCell;
                     ++step, pose = m_surface.step(pose))
                    claim(pose.cell, verge);
        }
    }

    const CellSet& free() const { return m_free; }
    bool isFree(Cell cell) const { return cell != kNoCell && m_free.contains(cell); }
    Cell draw(Random& random) const { return m_free.nth(random.below(m_free.size())); }

    void claim(Cell centre, int margin) {
        forEachCellRound(m_surface, centre, margin, [this](Cell cell, Vector2 /*way*/) {
            if (cell != kNoCell)
                m_free.assign(cell, false);
        });
    }

private:
    const Surface& m_surface;
    CellSet m_free;
};

class Builder {
public:
    /// `street` is the width of the way round each building, in cells.
    Builder(Level& level, Random& random, int street)
        : m_level(level), m_random(random), m_street(street), m_ground(level, street - 1) {}

    void buildTown() {
        const int wanted = std::clamp(m_ground.free().size() / kCellsPerBuilding, 2, kMostBuildings);
        for (int hamlet = 0; hamlet < 2 * wanted + 20 && m_built < wanted && m_ground.free().size() > 0;
             ++hamlet)
            buildHamlet(m_ground.draw(m_random), wanted - m_built);
    }

private:
    /// Wooden houses gather round one of stone, and open country is left round them all.
    void buildHamlet(Cell middle, int most) {
        const int count = std::min(3 + m_random.below(kLargestHamlet - 2), most);
        if (!build(kStoneBuilding, middle, m_street + m_random.below(2)))
            return;
        std::vector<Cell> cells{middle};
        const int size = std::min(m_level.surface.faceWidth(), m_level.surface.faceHeight());
        for (int attempt = 0; attempt < 12 * count && std::ssize(cells) < count; ++attempt) {
            Place place = m_level.surface.placeOf({middle});
            place.angle = static_cast<Angle>(m_random.below(4 * kQuarterTurn));
            const int distance = std::min(2 * m_street + attempt / 10, size);
            const std::optional<Place> site = ahead(m_level.surface, place, distance * kUnitsPerCell);
            const ThingSpec& material = m_random.below(8) == 0 ? kStoneBuilding : kWoodenBuilding;
            if (site && build(material, m_level.surface.cellAt(*site), m_street - (m_random.below(4) == 0)))
                cells.push_back(m_level.surface.cellAt(*site));
        }
        for (const Cell cell : cells)
            m_ground.claim(cell, 2 * m_street);
    }

    bool build(const ThingSpec& material, Cell cell, int side) {
        const Surface& surface = m_level.surface;
        const Thing thing = buildingAt(material, cell, std::max(side, 1));
        const Entity building = material.makeEntity(m_level, thing);
        const int margin = std::max(m_street - 1, 1);
        bool hasRoom = sideOf(building) + 2 * margin <= std::min(surface.faceWidth(), surface.faceHeight());
        if (hasRoom) {
            forEachCellOf(surface, building, margin, [&](Cell near) { hasRoom &= m_ground.isFree(near); });
            forEachCellOf(surface, building, 0, [&](Cell under) {
                hasRoom = hasRoom && surface.locate(under).face == building.place.face;
            });
        }
        if (hasRoom) {
            forEachCellOf(surface, building, 0, [this](Cell under) { m_ground.claim(under, 0); });
            m_level.things.push_back(thing);
            ++m_built;
        }
        return hasRoom;
    }

    Level& m_level;
    Random& m_random;
    int m_street;
    Ground m_ground;
    int m_built = 0;
};

/// A lump of rock without hollows, clear of everything else.
void raiseOutcrop(Level& level, Ground& ground, Random& random) {
    constexpr int kLargest = 2;
    const Cell middle = ground.draw(random);
    bool hasRoom = true;
    forEachCellRound(level.surface, middle, kLargest + kVerge,
                     [&](Cell cell, Vector2 /*way*/) { hasRoom &= ground.isFree(cell); });
    if (!hasRoom)
        return;
    // Its centre is near the corner of a cell, or a small one would be a cross.
    const auto offset = [&random] { return kUnitsPerCell / 3 + random.below(kUnitsPerCell / 3); };
    const Vector2 shift{offset(), offset()};
    const int radius = kUnitsPerCell * 5 / 4 + random.below(kUnitsPerCell);
    forEachCellRound(level.surface, middle, kLargest, [&](Cell cell, Vector2 way) {
        if ((way + shift).isShorterThan(radius))
            level.tiles[cell] = Tile::Wall;
    });
    ground.claim(middle, kLargest);
}

} // namespace

void drawCountryside(Level& level, Random& random) {
    const Surface& surface = level.surface;
    const bool isWide = surface.faceWidth() >= surface.faceHeight();
    const FaceCell start = isWide ? FaceCell{0, surface.faceWidth() / 4, surface.faceHeight() * 5 / 6}
                                  : FaceCell{0, surface.faceWidth() / 6, surface.faceHeight() / 4};
    level.starts = {{surface.cellAt(start), isWide ? Heading::East : Heading::South}};
    Ground ground(level, kVerge);
    for (int count = surface.cellCount() / kCellsPerOutcrop; count > 0 && ground.free().size() > 0; --count)
        raiseOutcrop(level, ground, random);
}

void placeBuildings(Level& level, Random& random) {
    for (int street = 3; buildingEntities(level).empty(); --street) {
        if (street == 0)
            throw Refusal("the map has no room for a building with a way round it");
        Builder(level, random, street).buildTown();
    }
}

} // namespace coil::rules
