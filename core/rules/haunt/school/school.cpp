#include "core/rules/haunt/school/school.h"

#include "core/rules/haunt/locks/lock_things.h"
#include "core/rules/haunt/school/wings.h"

namespace coil::rules {
namespace {

/// Pieces in rows and columns. Aisles run between them and round the room, so they never cut anything off.
struct Furniture {
    Tile tile;
    int width;
    int height;
    int aisleX;
    int aisleY;
};
constexpr Furniture kFurniture[]{
    {Tile::Desk, 2, 1, 1, 1},   // a classroom
    {Tile::Desk, 1, 2, 1, 1},   // one that faces the other way
    {Tile::Desk, 2, 2, 2, 2},   // a laboratory
    {Tile::Locker, 1, 3, 2, 1}, // a cloakroom
    {Tile::Locker, 3, 1, 1, 2}, // a store
    {Tile::Wall, 1, 1, 2, 2},   // a hall with pillars
};

/// A wall this long gets two doorways, so that a room is no trap.
constexpr std::size_t kLongWall = 7;

class Builder {
public:
    Builder(Level& level, const FloorPlan& plan, Random& random)
        : m_level(level), m_plan(plan), m_random(random) {}

    void build() {
        std::ranges::fill(m_level.tiles, Tile::Wall);
        for (const Space& space : m_plan.spaces) {
            for (const Cell cell : space.cells)
                m_level.tiles[cell] = Tile::Floor;
            if (!space.isCorridor)
                furnish(space.area, m_random.pick(kFurniture));
        }
        const std::vector<Wing> wings = divideIntoWings(m_plan, kLockColours, m_random);
        openDoorways(wings);
        lock(wings);
        for (const Partition& partition : m_plan.partitions)
            if (corridorsBeside(partition) == 1 && m_random.below(3) > 0)
                addLockers(partition.cells);
    }

private:
    int corridorsBeside(const Partition& partition) const {
        return m_plan.spaces[partition.spaces[0]].isCorridor + m_plan.spaces[partition.spaces[1]].isCorridor;
    }

    void furnish(Area room, const Furniture& furniture) {
        const auto covers = [](int at, int length, int size, int aisle) {
            const int count = (length - 2 + aisle) / (size + aisle);
            const int offset = at - (length - count * (size + aisle) + aisle) / 2;
            return offset >= 0 && offset / (size + aisle) < count && offset % (size + aisle) < size;
        };
        for (int y = 0; y < room.height; ++y)
            for (int x = 0; x < room.width; ++x)
                if (covers(x, room.width, furniture.width, furniture.aisleX) &&
                    covers(y, room.height, furniture.height, furniture.aisleY))
                    m_level.tiles[m_level.surface.cellAt(
                        FaceCell{room.corner.face, room.corner.x + x, room.corner.y + y})] = furniture.tile;
    }

    /// Within a wing, every room opens onto its corridors, and most onto the rooms next door.
    void openDoorways(std::span<const Wing> wings) {
        std::vector<const Wing*> wingOf(m_plan.spaces.size());
        std::vector<bool> isJoint(m_plan.partitions.size());
        for (const Wing& wing : wings) {
            for (const int space : wing.spaces)
                wingOf[space] = &wing;
            for (const int joint : wing.joints)
                isJoint[joint] = true;
        }
        for (int index = 0; const Partition& partition : m_plan.partitions) {
            const bool isNeeded = isJoint[index++] || corridorsBeside(partition) > 0;
            if (wingOf[partition.spaces[0]] == wingOf[partition.spaces[1]] &&
                (isNeeded || m_random.below(3) > 0))
                open(partition);
        }
    }

    void open(const Partition& partition) {
        const std::vector<Cell>& cells = partition.cells;
        if (corridorsBeside(partition) == 2) {
            for (const Cell cell : cells)
                m_level.tiles[cell] = Tile::Floor;
        } else if (cells.size() >= kLongWall) {
            m_level.tiles[cells[1]] = m_level.tiles[cells[cells.size() - 2]] = Tile::Floor;
        } else {
            m_level.tiles[m_random.pick(cells)] = Tile::Floor;
        }
    }

    void lock(std::span<const Wing> wings) {
        const Cell start = takeCell(wings.front().spaces.front());
        const auto leadsOn = [&](Heading heading) {
            return m_level.tiles[m_level.surface.step({start, heading}).cell] == Tile::Floor;
        };
        m_level.starts = {{start, *std::ranges::find_if(kHeadings, leadsOn)}};
        for (int colour = 0; const Wing& wing : wings) {
            if (colour > 0) {
                const std::vector<Cell>& wall = m_plan.partitions[wing.entrance].cells;
                m_level.tiles[wall[wall.size() / 2]] = Tile::Floor;
                m_level.things.push_back(doorAt(wall[wall.size() / 2], colour - 1));
            }
            m_level.things.push_back(keyAt(takeCell(wing.spaces.back()), colour++));
        }
        m_level.things.push_back(exitAt(takeCell(wings.back().spaces.front())));
    }

    /// Floor that holds nothing yet. Every space has at least eight such cells, and takes at most three
    /// things.
    Cell takeCell(int space) {
        std::vector<Cell> free;
        std::ranges::copy_if(m_plan.spaces[space].cells, std::back_inserter(free), [this](Cell cell) {
            return m_level.tiles[cell] == Tile::Floor && std::ranges::count(m_taken, cell) == 0;
        });
        return m_taken.emplace_back(m_random.pick(free));
    }

    /// They are set into the wall, a cell clear of any doorway.
    void addLockers(std::span<const Cell> wall) {
        for (std::size_t index = 1; index + 1 < wall.size(); ++index)
            if (std::ranges::none_of(wall.subspan(index - 1, 3),
                                     [this](Cell cell) { return m_level.tiles[cell] == Tile::Floor; }))
                m_level.tiles[wall[index]] = Tile::Locker;
    }

    Level& m_level;
    const FloorPlan& m_plan;
    Random& m_random;
    std::vector<Cell> m_taken;
};

} // namespace

void buildSchool(Level& level, Random& random) {
    if (const FloorPlan plan = drawFloorPlan(level.surface, random); !plan.spaces.empty())
        Builder(level, plan, random).build();
}

} // namespace coil::rules
