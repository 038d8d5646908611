#include "core/search/tracks.h"

#include <algorithm>

namespace coil {
namespace {

/// Traffic circles each block clockwise. At each cell it either turns with the block or leaves it by the
/// side on its left; opening a side between two blocks merges their circles into one.
class BlockForest {
public:
    explicit BlockForest(const Terrain& terrain)
        : m_terrain(terrain), m_surface(terrain.surface()), m_visited(m_surface.cellCount()) {
        for (Cell cell = 0; cell < m_surface.cellCount(); ++cell)
            if (blockOf(cell) == cell && !m_visited[cell])
                growFrom(cell);
    }

    int cellCount() const { return 4 * static_cast<int>(m_branches.size()); }

    /// Cuts off each subtree as soon as it has `size` cells, and walks round it. The last takes all that is
    /// left of its tree, or else food would gather where no track passes.
    std::vector<Track> cut(int size, int count) const {
        std::vector<int> sizes(m_branches.size(), 4);
        std::vector<bool> leaves(m_surface.cellCount());
        std::vector<Cell> roots;
        for (auto index = std::ssize(m_branches) - 1; index >= 0 && std::ssize(roots) < count; --index) {
            const Branch& branch = m_branches[index];
            const bool isLast = std::ssize(roots) == count - 1;
            if (sizes[index] >= size && (!isLast || branch.parent == kNoParent)) {
                roots.push_back(branch.block);
            } else if (branch.parent != kNoParent) {
                sizes[branch.parent] += sizes[index];
                leaves[branch.wayIn] = leaves[branch.wayBack] = true;
            }
        }
        std::vector<Track> tracks;
        for (const Cell root : roots) {
            Track& track = tracks.emplace_back();
            for (Cell cell = root; track.empty() || cell != root; cell = m_surface.step(track.back()).cell)
                track.push_back({cell, leaves[cell] ? outward(cell) : onward(cell)});
        }
        return tracks;
    }

private:
    static constexpr int kNoParent = -1;
    struct Branch {
        Cell block; ///< Its top left cell.
        int parent;
        Cell wayIn;   ///< The parent's cell that leads here.
        Cell wayBack; ///< The cell of this block that leads to the parent.
    };

    Heading onward(Cell cell) const {
        const FaceCell at = m_surface.locate(cell);
        return at.y % 2 == 0 ? (at.x % 2 == 0 ? Heading::East : Heading::South)
                             : (at.x % 2 == 0 ? Heading::North : Heading::West);
    }
    Heading outward(Cell cell) const { return turned(onward(cell), -1); }
    Cell next(Cell cell) const { return m_surface.step({cell, onward(cell)}).cell; }
    Cell across(Cell cell) const { return m_surface.step({cell, outward(cell)}).cell; }

    /// kNoCell unless the cell lies in a whole block of plain floor.
    Cell blockOf(Cell cell) const {
        if (cell == kNoCell)
            return kNoCell;
        const FaceCell at = m_surface.locate(cell);
        if ((at.x | 1) >= m_surface.faceWidth() || (at.y | 1) >= m_surface.faceHeight())
            return kNoCell;
        const Cell block = m_surface.cellAt(FaceCell{at.face, at.x & ~1, at.y & ~1});
        for (const int offset : {0, 1, m_surface.faceWidth(), m_surface.faceWidth() + 1})
            if (!m_terrain.isFloor(block + offset) || m_terrain.isWarp(block + offset))
                return kNoCell;
        return block;
    }

    /// Depth first, so that the tree is mostly one long winding path and can be cut into equal parts.
    void growFrom(Cell root) {
        std::vector<Branch> pending{{root, kNoParent, kNoCell, root}};
        while (!pending.empty()) {
            const Branch branch = pending.back();
            pending.pop_back();
            if (m_visited[branch.block])
                continue;
            m_visited[branch.block] = true;
            m_branches.push_back(branch);
            Cell exit = branch.wayBack;
            for (int side = 0; side < 4; ++side, exit = next(exit)) {
                const Cell block = blockOf(across(exit));
                const Cell wayBack = block == kNoCell ? kNoCell : next(next(next(across(exit))));
                if (block != kNoCell && !m_visited[block] && across(wayBack) == next(exit))
                    pending.push_back({block, static_cast<int>(m_branches.size()) - 1, exit, wayBack});
            }
        }
    }

    const Terrain& m_terrain;
    const Surface& m_surface;
    std::vector<bool> m_visited;
    std::vector<Branch> m_branches; ///< Parents come before their children.
};

} // namespace

std::vector<Track> layTracks(const Terrain& terrain, int count, int length) {
    const BlockForest forest(terrain);
    for (int size = std::max(length, forest.cellCount() / count);; size = std::max(length, size * 7 / 8))
        if (std::vector<Track> tracks = forest.cut(size, count);
            std::ssize(tracks) == count || size == length)
            return tracks;
}

} // namespace coil
