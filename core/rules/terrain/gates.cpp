#include "core/rules/terrain/gates.h"

#include "core/level/reach.h"
#include "core/rules/terrain/covered_cells.h"
#include "core/scene/actor.h"
#include "core/surface/free_travel.h"

namespace coil::rules {
namespace {

constexpr std::array kGateThings{&kGate, &kPlate, &kSwitch};

class GateRule : public Rule {
public:
    void onOpen(World& world) override {
        const Level& level = world.setup().level;
        const Gates& gates = world.part<Gates>();
        for (const Fixture& trigger : gates.triggers()) {
            m_triggerIds.push_back(world.spawn(entityOf(level, trigger)));
            world.setTile(trigger.cell, Tile::Reserved);
        }
        const Terrain reach = terrainWithGates(level);
        for (const Fixture& gate : gates.gates()) {
            m_gateIds.push_back(world.spawn(entityOf(level, gate)));
            world.setTile(gate.cell, gate.startsOpen ? Tile::Reserved : Tile::ShutGate);
            if (!reach.isFloor(gate.cell)) // Nothing is to spawn behind a gate that never opens.
                world.setBlocked(gate.cell, true);
        }
        if (std::ranges::any_of(gates.gates(),
                                [&reach](const Fixture& gate) { return !reach.isFloor(gate.cell); }))
            world.findReachableFloor();
    }

    void onRound(World& world) override {
        world.part<Gates>().thrown = 0;
        m_isStale = true;
        update(world);
    }

    void onSnakeSpawned(World& world, Snake& snake) override {
        m_covered.follow(world, snake);
        m_heads.resize(world.snakes().size());
        m_heads[snake.index] = snake.head.cell;
    }

    void afterMoves(World& world) override {
        Gates& gates = world.part<Gates>();
        for (const Snake& snake : world.snakes()) {
            if (!snake.alive || std::exchange(m_heads[snake.index], snake.head.cell) == snake.head.cell)
                continue;
            const Fixture* trigger = gates.triggerAt(snake.head.cell);
            if (trigger && trigger->figure == Figure::Switch) {
                gates.thrown ^= trigger->bit();
                m_isStale = true;
                world.cue(Cue::Switched, snake.seat, trigger->colour,
                          world.surface().placeOf({trigger->cell}));
            }
        }
        update(world);
    }

    /// Monsters move, and snakes come and go, between moves.
    void onTick(World& world) override { update(world); }

private:
    void update(World& world) {
        const bool hasCoverChanged = m_covered.update(world);
        if (std::exchange(m_isStale, false) || hasCoverChanged)
            moveGates(world, showTriggers(world));
    }

    static bool show(World& world, EntityId id, bool state) {
        if ((world.scene()[id][Field::State] != 0) == state)
            return false;
        world.set(id, Field::State, state);
        world.set(id, Field::Since, world.tick());
        return true;
    }

    /// Returns the colours whose plates are pressed.
    ColourSet showTriggers(World& world) const {
        const Gates& gates = world.part<Gates>();
        ColourSet pressed = 0;
        for (int index = 0; const Fixture& trigger : gates.triggers()) {
            const EntityId id = m_triggerIds[index++];
            if (trigger.figure == Figure::Switch) {
                show(world, id, (gates.thrown & trigger.bit()) != 0);
                continue;
            }
            const bool isPressed = m_covered.contains(trigger.cell);
            pressed |= isPressed ? trigger.bit() : 0;
            if (show(world, id, isPressed) && isPressed)
                world.cue(Cue::PlatePressed, kNoSeat, trigger.colour, world.scene()[id].place);
        }
        return pressed;
    }

    void moveGates(World& world, ColourSet pressed) {
        const Gates& gates = world.part<Gates>();
        std::optional<std::vector<Cell>> walkers;
        std::array<ColourSet, 2> heard{}; // shutting, opening
        for (int index = 0; const Fixture& gate : gates.gates()) {
            const EntityId id = m_gateIds[index++];
            const bool opens = gate.isOpenWith(gates.thrown, pressed);
            if (opens == (world.scene()[id][Field::State] != 0) || (!opens && m_covered.contains(gate.cell)))
                continue;
            if (!opens && !walkers)
                walkers = cellsUnderWalkers(world);
            if (!opens && std::ranges::binary_search(*walkers, gate.cell)) {
                m_isStale = true;
                continue;
            }
            show(world, id, opens);
            world.setTile(gate.cell, opens ? Tile::Reserved : Tile::ShutGate);
            if (!(std::exchange(heard[opens], heard[opens] | gate.bit()) & gate.bit()))
                world.cue(opens ? Cue::GatesOpened : Cue::GatesShut, kNoSeat, gate.colour,
                          world.scene()[id].place);
        }
    }

    /// Of monsters and villagers, sorted.
    static std::vector<Cell> cellsUnderWalkers(const World& world) {
        std::vector<Cell> cells;
        for (const Entity& entity : world.scene().entities()) {
            if (entity.kind == Kind::Monster)
                cells.push_back(world.surface().cellAt(entity.place));
            else if (entity.kind == Kind::Actor && entity.figure() == Figure::Villager)
                forEachCellNear(world.surface(), placeAt(world.surface(), entity, world.now()), kUnitsPerCell,
                                [&cells](Cell cell, Vector2 /*way*/) { cells.push_back(cell); });
        }
        std::ranges::sort(cells);
        return cells;
    }

    std::vector<EntityId> m_gateIds;    ///< In the order of Gates::gates().
    std::vector<EntityId> m_triggerIds; ///< In the order of Gates::triggers().
    CoveredCells m_covered{[](Tile tile) { return isAnyOf(tile, Tile::Reserved, Tile::ShutGate); }};
    std::vector<Cell> m_heads; ///< By SnakeIndex, when they were last looked at.
    bool m_isStale = false;    ///< Some gate may not stand as it should.
};

} // namespace

Gates::Gates(const World& world) : m_isOutside(world.surface().cellCount()) {
    const Level& level = world.setup().level;
    Terrain terrain(level.surface, level.tiles, level.warps);
    for (const Fixture& fixture : fixturesOf(level)) {
        (fixture.figure == Figure::Gate ? m_gates : m_triggers).push_back(fixture);
        if (fixture.figure == Figure::Gate && !fixture.startsOpen)
            terrain.setTile(fixture.cell, Tile::Wall);
    }
    for (const Cell cell : reachableFloor(terrain, level.starts))
        m_isOutside[cell] = true;
}

const Fixture* Gates::find(std::span<const Fixture> fixtures, Cell cell) {
    const auto found = std::ranges::lower_bound(fixtures, cell, {}, &Fixture::cell);
    return found != fixtures.end() && found->cell == cell ? &*found : nullptr;
}

const RuleSpec kGates{.name = "gates",
                      .help =
                          "Gates are walls while they are shut. Switches and plates work the gates of their "
                          "colour. A gate never shuts on a body.",
                      .make = makeRule<GateRule>,
                      .things = kGateThings,
                      .check = checkGates};

} // namespace coil::rules
