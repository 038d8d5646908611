#include "core/bots/blaze/terrain_steering.h"

#include "core/rules/terrain/gates.h"
#include "core/scene/spikes.h"
#include "core/surface/free_travel.h"

namespace coil {
namespace {

constexpr int kVertebraeForeseen = 14;
/// About as fast as a serpent turns at its usual speed, at each vertebra.
constexpr int kForeseenTurn = kQuarterTurn / 7;

/// How many vertebrae it lays before its head is on raised spikes.
int safeRun(const World& world, const Snake& serpent, Angle aim) {
    const Entity& body = world.scene()[serpent.body];
    Place head = body.place;
    int turn = turnBetween(head.angle, aim);
    for (int laid = 0; laid < kVertebraeForeseen; ++laid) {
        const int now = std::clamp(turn, -kForeseenTurn, kForeseenTurn);
        turn -= now;
        head.angle = static_cast<Angle>(head.angle + now);
        const std::optional<Place> next = ahead(world.surface(), head, kUnitsPerCell / kVertebraePerCell);
        if (!next || !world.board().terrain().isFloor(world.surface().cellAt(*next)))
            continue;
        head = *next;
        const Tile tile = world.scene().tiles()[world.surface().cellAt(head)];
        for (const int slack : {0, 2})
            if (const Instant at = world.now() + Instant{body[Field::Period]} * (laid + slack);
                spikePhase(tile, static_cast<Tick>(at / kInstantsPerTick)) == SpikePhase::Up)
                return laid;
    }
    return kVertebraeForeseen;
}

} // namespace

Angle clearOfSpikes(const World& world, const Snake& serpent, Angle aim) {
    std::pair best{-1, aim};
    for (const int eighths : {0, 1, -1, 2, -2, 3, -3, 4}) {
        const auto angle = static_cast<Angle>(aim + eighths * kQuarterTurn / 2);
        if (const int run = safeRun(world, serpent, angle); run > best.first)
            best = {run, angle};
        if (best.first == kVertebraeForeseen)
            break;
    }
    return best.second;
}

bool opensGates(const World& world, Cell cell) {
    const auto* gates = world.findPart<rules::Gates>();
    const rules::Fixture* trigger =
        gates && world.scene().tiles()[cell] == Tile::Reserved ? gates->triggerAt(cell) : nullptr;
    if (!trigger)
        return false;
    int gain = 0;
    for (const rules::Fixture& gate : gates->gates())
        if (gate.colour == trigger->colour)
            gain += !world.board().terrain().isFloor(gate.cell) ? 1
                    : trigger->figure == Figure::Switch         ? -1
                                                                : 0;
    return gain > 0 || (gain == 0 && trigger->figure == Figure::Switch);
}

} // namespace coil
