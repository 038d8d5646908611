#include "core/rules/terrain/gate_things.h"

#include "core/level/barrier_check.h"
#include "core/level/reach.h"
#include "core/rules/haunt/locks/lock_things.h"

namespace coil::rules {
namespace {

constexpr Setting kStartsOpen{.name = "open", .type = SettingType::Flag, .help = "It stands open at first."};
constexpr std::array kGateSettings{&kLockColour, &kStartsOpen};
constexpr std::array kTriggerSettings{&kLockColour};

std::optional<Fixture> fixtureOf(const Thing& thing) {
    if (thing.type == kGate.type)
        return Fixture{thing.cell, Figure::Gate, thing[kLockColour], thing[kStartsOpen] != 0};
    if (thing.type == kPlate.type || thing.type == kSwitch.type)
        return Fixture{thing.cell, thing.type == kPlate.type ? Figure::Plate : Figure::Switch,
                       thing[kLockColour]};
    return std::nullopt;
}

Entity entityOfThing(const Level& level, const Thing& thing) {
    return entityOf(level, fixtureOf(thing).value_or(Fixture{}));
}

/// Along the wall, or the row of gates, that a gate stands in.
Heading lineOfGate(const Level& level, Cell cell) {
    const auto closedSides = [&](Heading axis) {
        return std::ranges::count_if(std::array{axis, opposite(axis)}, [&](Heading side) {
            const Cell beside = level.surface.step({cell, side}).cell;
            return beside == kNoCell || !isWalkable(level.tiles[beside]) ||
                   std::ranges::any_of(level.things, [beside](const Thing& thing) {
                       return thing.cell == beside && thing.type == kGate.type;
                   });
        });
    };
    return closedSides(Heading::South) > closedSides(Heading::East) ? Heading::South : Heading::East;
}

bool isOnPlainFloor(const Level& level, Cell cell) {
    return plainOf(level.tiles[cell]) == Tile::Floor;
}

/// Nothing if the cell is the thing's alone.
std::optional<Phrase> obstacleUnder(const Level& level, const Thing& thing) {
    const Cell cell = thing.cell;
    if (isWalkable(level.tiles[cell]) && !isOnPlainFloor(level, cell))
        return Phrase("Checks", "%1 shares its cell with special floor");
    if (std::ranges::count(level.starts, cell, &Pose::cell) > 0)
        return Phrase("Checks", "%1 shares its cell with a start");
    if (std::ranges::count(level.food, cell) > 0)
        return Phrase("Checks", "%1 shares its cell with food");
    if (std::ranges::any_of(level.warps, [cell](Warp warp) { return warp.from == cell || warp.to == cell; }))
        return Phrase("Checks", "%1 shares its cell with a warp");
    const auto isThere = [cell](const Thing& other) { return other.cell == cell && other.type != kSignType; };
    if (std::ranges::count_if(level.things, isThere) > 1)
        return Phrase("Checks", "%1 shares its cell with something else");
    return std::nullopt;
}

void checkSealedByGates(const Level& level, std::vector<Finding>& findings) {
    std::vector<bool> isSealed(level.tiles.size());
    for (const Cell cell : reachableFloor({level.surface, level.tiles, level.warps}, level.starts))
        isSealed[cell] = true;
    for (const Cell cell : reachableFloorOf(level))
        isSealed[cell] = false;
    const auto report = [&](std::vector<Cell> cells, const std::string& what) {
        std::erase_if(cells, [&isSealed](Cell cell) { return !isSealed[cell]; });
        if (!cells.empty())
            findings.push_back(findingAt(cells, level.surface, Finding::Severity::Error, wordedName(what),
                                         Phrase("Checks", "%1 is behind a gate that cannot be opened")));
    };
    report(level.food, "food");
    for (const ThingSpec* spec : {&kKey, &kExit, &kSwitch, &kPlate}) {
        std::vector<Cell> cells;
        std::ranges::transform(thingsOf(level, *spec), std::back_inserter(cells), &Thing::cell);
        report(cells, std::string(spec->type));
    }
}

} // namespace

const ThingSpec kGate{.type = "gate",
                      .help = "A wall while it is shut. Switches and plates of its colour work it.",
                      .settings = kGateSettings,
                      .limit = 1024,
                      .makeEntity = entityOfThing};
const ThingSpec kPlate{.type = "plate",
                       .help = "It holds the gates of its colour open while a body lies on it.",
                       .settings = kTriggerSettings,
                       .limit = 256,
                       .makeEntity = entityOfThing};
const ThingSpec kSwitch{
    .type = "switch",
    .help = "A head that enters it opens the shut gates of its colour, and shuts the open ones.",
    .settings = kTriggerSettings,
    .limit = 256,
    .makeEntity = entityOfThing};

std::vector<Fixture> fixturesOf(const Level& level) {
    std::vector<Fixture> fixtures;
    for (const Thing& thing : level.things)
        if (const std::optional<Fixture> fixture = fixtureOf(thing);
            fixture && isOnPlainFloor(level, thing.cell))
            fixtures.push_back(*fixture);
    std::ranges::stable_sort(fixtures, {}, &Fixture::cell);
    fixtures.erase(std::ranges::unique(fixtures, {}, &Fixture::cell).begin(), fixtures.end());
    return fixtures;
}

Entity entityOf(const Level& level, const Fixture& fixture) {
    const Heading line = fixture.figure == Figure::Gate ? lineOfGate(level, fixture.cell) : Heading::East;
    return Entity{.kind = Kind::Prop, .place = level.surface.placeOf({fixture.cell, line})}
        .with(Field::Figure, fixture.figure)
        .with(Field::Lock, fixture.colour)
        .with(Field::State, fixture.startsOpen);
}

Terrain terrainWithGates(const Level& level) {
    Terrain terrain(level.surface, level.tiles, level.warps);
    const std::vector<Fixture> fixtures = fixturesOf(level);
    for (ColourSet worked = 0;;) {
        bool isAnyShut = false;
        for (const Fixture& fixture : fixtures) {
            const bool isShut = fixture.figure == Figure::Gate && !fixture.isOpenWith(0, worked);
            terrain.setTile(fixture.cell, isShut ? Tile::Wall : Tile::Floor);
            isAnyShut |= isShut;
        }
        if (!isAnyShut)
            return terrain;
        std::vector<bool> isReached(level.tiles.size());
        for (const Cell cell : reachableFloor(terrain, level.starts))
            isReached[cell] = true;
        const ColourSet before = worked;
        for (const Fixture& fixture : fixtures)
            if (fixture.figure != Figure::Gate && isReached[fixture.cell])
                worked |= fixture.bit();
        if (worked == before)
            return terrain;
    }
}

std::vector<Cell> reachableFloorOf(const Level& level) {
    return reachableFloor(terrainWithGates(level), level.starts);
}

void checkGates(const Level& level, std::vector<Finding>& findings) {
    ColourSet withGates = 0;
    ColourSet withTriggers = 0;
    for (const Fixture& fixture : fixturesOf(level))
        (fixture.figure == Figure::Gate ? withGates : withTriggers) |= fixture.bit();
    ColourSet unpaired = withGates ^ withTriggers;
    for (const Thing& thing : level.things) {
        const std::optional<Fixture> fixture = fixtureOf(thing);
        if (!fixture)
            continue;
        if (const std::optional<Phrase> obstacle = obstacleUnder(level, thing)) {
            findings.push_back(
                {Finding::Severity::Error, thing.cell, worded(*obstacle, describe(level, thing))});
        } else if ((unpaired & fixture->bit()) != 0) {
            unpaired &= ~fixture->bit();
            findings.push_back({Finding::Severity::Warning, thing.cell,
                                worded(fixture->figure == Figure::Gate
                                           ? Phrase("Checks", "%1 has no switch or plate of its colour")
                                           : Phrase("Checks", "%1 has no gate of its colour"),
                                       describe(level, thing))});
        }
    }
    if (withGates == 0)
        return;
    checkSealedByGates(level, findings);
    std::vector<Cell> gates;
    std::ranges::transform(thingsOf(level, kGate), std::back_inserter(gates), &Thing::cell);
    checkBarriers(level, gates, "gate", findings);
}

} // namespace coil::rules
