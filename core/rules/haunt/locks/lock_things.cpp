#include "core/rules/haunt/locks/lock_things.h"

#include "core/base/wording.h"
#include "core/level/level_check.h"
#include "core/level/setting_text.h"
#include "core/scene/scene.h"

namespace coil::rules {
namespace {

constexpr NamedValue kColours[kLockColours]{{"gold", 0},  {"red", 1},    {"blue", 2},
                                            {"green", 3}, {"violet", 4}, {"white", 5}};
constexpr std::array kLockSettings{&kLockColour};

template <Kind EntityKind, Figure Look>
Entity entityOf(const Level& level, const Thing& thing) {
    return Entity{.kind = EntityKind, .place = level.surface.placeOf({thing.cell})}
        .with(Field::Figure, Look)
        .with(Field::Lock, thing[kLockColour]);
}

Thing coloured(const ThingSpec& spec, Cell cell, int colour) {
    return {
        .type = std::string(spec.type), .cell = cell, .values = {{std::string(kLockColour.name), colour}}};
}

} // namespace

const Setting kLockColour{.name = "colour",
                          .type = SettingType::Choice,
                          .help = "Keys, switches and plates open only what has their colour.",
                          .names = kColours};

const ThingSpec kKey{.type = "key",
                     .help = "It opens the doors of its colour. The exit needs every key.",
                     .settings = kLockSettings,
                     .limit = 32,
                     .makeEntity = entityOf<Kind::Item, Figure::Key>};
const ThingSpec kDoor{.type = "door",
                      .help = "A wall on a floor cell, until someone walks up to it with its key.",
                      .settings = kLockSettings,
                      .limit = 256,
                      .makeEntity = entityOf<Kind::Prop, Figure::Door>};
const ThingSpec kExit{.type = "exit",
                      .help = "Stepping on it wins, once every key is found.",
                      .limit = 16,
                      .makeEntity = entityOf<Kind::Prop, Figure::Exit>};

Thing keyAt(Cell cell, int colour) {
    return coloured(kKey, cell, colour);
}

Thing doorAt(Cell cell, int colour) {
    return coloured(kDoor, cell, colour);
}

Thing exitAt(Cell cell) {
    return {.type = std::string(kExit.type), .cell = cell};
}

std::string describe(const Level& level, const Thing& thing) {
    if (thing.type == kExit.type)
        return placedName(wordedName(thing.type), level.surface, thing.cell);
    //: A colour, a thing and a place, as in "the red key at [3, 4]".
    return worded(Phrase("Checks", "the %1 %2 at %3"),
                  wordedName(textOfValue(kLockColour, thing[kLockColour])), wordedName(thing.type),
                  textOf(level.surface.mapPoint(thing.cell)));
}

} // namespace coil::rules
