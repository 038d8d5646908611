#include "app/desktop/editor/canvas/picking.h"

#include "core/level/thing_spec.h"
#include "core/modes/modes.h"
#include "core/scene/building.h"

namespace coil {
namespace {

/// Calls `visit(index, Cell)` for each cell of each building among the level's things.
template <class Visit>
void forEachBuiltCell(const Level& level, Visit visit) {
    for (int index = 0; index < std::ssize(level.things); ++index) {
        const Thing& thing = level.things[index];
        if (thing.cell == kNoCell)
            continue;
        if (const Entity entity = specOf(thing).makeEntity(level, thing); isBuilding(entity))
            forEachCellOf(level.surface, entity, 0, [&](Cell cell) {
                if (cell != kNoCell)
                    visit(index, cell);
            });
    }
}

} // namespace

std::optional<Piece> pieceSeenAt(const Level& level, Cell cell) {
    if (const std::vector<Piece> pieces = piecesAt(level, cell); !pieces.empty())
        return pieces.front();
    std::optional<Piece> building;
    forEachBuiltCell(level, [&](int index, Cell built) {
        if (built == cell)
            building = {Piece::Sort::Thing, index};
    });
    return building;
}

std::vector<Cell> withBuildings(const Level& level, std::vector<Cell> cells) {
    std::vector<bool> isAmong(level.tiles.size());
    for (const Cell cell : cells)
        isAmong[cell] = true;
    forEachBuiltCell(level, [&](int index, Cell built) {
        if (isAmong[built])
            cells.push_back(level.things[index].cell);
    });
    return cells;
}

} // namespace coil
