#include "core/rules/haunt/school/floor_plan.h"

#include <map>

namespace coil::rules {
namespace {

// In cells.
constexpr int kLeastRoom = 5;
constexpr int kMostRoom = 11;
constexpr int kCorridor = 3;
/// A block this deep has a corridor with a row of rooms on either side.
constexpr int kLeastBlock = 2 * (kLeastRoom + 1) + kCorridor;
constexpr int kMostBlock = 2 * (kMostRoom + 1) + kCorridor;
constexpr int kNoSpace = -1;

class FloorPlanner {
public:
    FloorPlanner(const Surface& surface, Random& random)
        : m_surface(surface), m_random(random), m_spaceAt(surface.cellCount(), kNoSpace) {}

    FloorPlan draw() {
        const int margin = m_surface.edgesLeadOn() ? 2 : 1;
        const int width = m_surface.faceWidth() - 2 * margin;
        const int height = m_surface.faceHeight() - 2 * margin;
        if (std::min(width, height) < kCorridor)
            return {};
        if (m_surface.edgesLeadOn())
            addRimCorridor();
        for (int face = 0; face < m_surface.faceCount(); ++face)
            divide({{face, margin, margin}, width, height});
        findPartitions();
        return std::move(m_plan);
    }

private:
    bool isOnRim(FaceCell at) const {
        return at.x == 0 || at.y == 0 || at.x == m_surface.faceWidth() - 1 ||
               at.y == m_surface.faceHeight() - 1;
    }

    void addCell(Cell cell) {
        m_plan.spaces.back().cells.push_back(cell);
        m_spaceAt[cell] = static_cast<int>(m_plan.spaces.size()) - 1;
    }

    void addRimCorridor() {
        m_plan.spaces.push_back({.isCorridor = true});
        for (Cell cell = 0; cell < m_surface.cellCount(); ++cell)
            if (isOnRim(m_surface.locate(cell)))
                addCell(cell);
    }

    void addSpace(Area area, bool isCorridor) {
        m_plan.spaces.push_back({area, isCorridor});
        for (int y = 0; y < area.height; ++y)
            for (int x = 0; x < area.width; ++x)
                addCell(m_surface.cellAt(FaceCell{area.corner.face, area.corner.x + x, area.corner.y + y}));
    }

    /// Some columns of an area, or some of its rows.
    static Area slice(Area area, bool columns, int first, int count) {
        (columns ? area.corner.x : area.corner.y) += first;
        (columns ? area.width : area.height) = count;
        return area;
    }

    void divide(Area area) {
        const auto [shorter, longer] = std::minmax(area.width, area.height);
        if (longer <= kMostRoom)
            return addSpace(area, false);
        const bool hasCorridor = shorter >= kLeastBlock;
        // A corridor runs the length of a block. Anything else is cut across.
        const bool columns = (area.width > area.height) != (hasCorridor && shorter <= kMostBlock);
        const int length = columns ? area.width : area.height;
        const int gap = hasCorridor ? kCorridor + 2 : 1;
        const int least = std::max(kLeastRoom, (length - gap) / 3);
        const int first = least + m_random.below(length - gap - 2 * least + 1);
        if (hasCorridor)
            addSpace(slice(area, columns, first + 1, kCorridor), true);
        divide(slice(area, columns, 0, first));
        divide(slice(area, columns, first + gap, length - first - gap));
    }

    void findPartitions() {
        std::map<std::array<int, 2>, std::vector<Cell>> walls;
        for (Cell cell = 0; cell < m_surface.cellCount(); ++cell) {
            if (m_spaceAt[cell] != kNoSpace || isOnRim(m_surface.locate(cell)))
                continue;
            for (const int stride : {1, m_surface.faceWidth()})
                if (const std::array sides{m_spaceAt[cell - stride], m_spaceAt[cell + stride]};
                    sides[0] != kNoSpace && sides[1] != kNoSpace)
                    walls[sides].push_back(cell);
        }
        for (auto& [spaces, cells] : walls)
            m_plan.partitions.push_back({spaces, std::move(cells)});
    }

    const Surface& m_surface;
    Random& m_random;
    std::vector<int> m_spaceAt; ///< By cell.
    FloorPlan m_plan;
};

} // namespace

FloorPlan drawFloorPlan(const Surface& surface, Random& random) {
    return FloorPlanner(surface, random).draw();
}

} // namespace coil::rules
