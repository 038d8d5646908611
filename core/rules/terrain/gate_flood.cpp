#include "core/rules/terrain/gate_flood.h"

#include "core/search/distance.h"

namespace coil::rules {
namespace {

bool isBesideReached(const Terrain& terrain, const BreadthFirst& search, Cell cell) {
    bool isReached = false;
    terrain.forEachCellBefore(
        cell, [&](Cell before) { isReached |= before != kNoCell && search.hasReached(before); });
    return isReached;
}

bool canOpen(const Surface& surface, const BreadthFirst& search, const Gates& gates, const Fixture& gate,
             int length) {
    return std::ranges::any_of(gates.triggers(), [&](const Fixture& trigger) {
        return trigger.colour == gate.colour && search.hasReached(trigger.cell) &&
               (trigger.figure == Figure::Switch || stepsBetween(surface, trigger.cell, gate.cell) <= length);
    });
}

} // namespace

bool floodPastGates(const World& world, const Traveller& traveller, BreadthFirst& search, int limit) {
    const Terrain& terrain = world.board().terrain();
    const Gates* gates = world.findPart<Gates>();
    const auto isOpen = [&](Cell cell) {
        if (!terrain.mayBeFloor(cell))
            return false;
        const Tile tile = terrain.tileAt(cell);
        if (const Fixture* gate =
                gates && isAnyOf(tile, Tile::ShutGate, Tile::Reserved) ? gates->gateAt(cell) : nullptr)
            return gate->isOpenWith(traveller.thrown, 0);
        return tile != Tile::Crumbling || !std::ranges::binary_search(traveller.pits, cell);
    };
    while (!search.isExhausted()) {
        search.flood(isOpen, limit);
        if (!search.isExhausted())
            return false;
        for (const Fixture& gate : gates ? gates->gates() : std::span<const Fixture>())
            if (!search.hasReached(gate.cell) && isBesideReached(terrain, search, gate.cell) &&
                canOpen(world.surface(), search, *gates, gate, traveller.length))
                search.addSource(gate.cell);
    }
    return true;
}

} // namespace coil::rules
