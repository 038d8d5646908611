#include "core/look/figures.h"

#include "core/look/blinking.h"

namespace coil {
namespace {

Rgb lockColour(const Entity& entity) {
    return colourOfLock(entity[Field::Lock]);
}

Rgb warpColour(const Entity& warp) {
    const auto& colours = currentPalette().warps;
    return colours[warp[Field::Value] % colours.size()];
}

/// An announced wall flashes fully on and off, unlike anything else that stands still.
Rgb warningLed(const Entity& warning, Tick now) {
    return isBlinkOn(warning[Field::Since], now) ? colourOf(warning) : kWallLed;
}

/// A door or an exit blinks while it can be walked through, until a door is open.
Rgb passageLed(const Entity& passage, Tick now) {
    const auto state = passage.as<LockState>(Field::State);
    if (passage.figure() == Figure::Door && state == LockState::Open)
        return colourOf(passage).dimmed(45);
    return colourOf(passage).dimmed(state != LockState::Locked && beatAt(now) < 4 ? 255 : 110);
}

/// A shut gate is steady and bright, and an open one faint.
Rgb gateLed(const Entity& gate, Tick /*now*/) {
    return colourOf(gate).dimmed(gate[Field::State] != 0 ? 28 : 200);
}

/// A plate swells slowly.
Rgb plateLed(const Entity& plate, Tick now) {
    return colourOf(plate).dimmed(50 + 22 * std::abs(beatAt(now) - 4));
}

/// A switch flashes briefly: once, or twice while it is thrown.
Rgb switchLed(const Entity& lever, Tick now) {
    const bool flashes = beatAt(now) == 0 || (beatAt(now) == 2 && lever[Field::State] != 0);
    return flashes ? colourOf(lever).lightened() : colourOf(lever).dimmed(80);
}

Rgb villagerLed(const Entity& villager, Tick now) {
    const bool windsUp = villager.as<VillagerState>(Field::State) == VillagerState::WindingUp;
    return windsUp && isBlinkOn(villager[Field::Since], now) ? kIceColour : colourOf(villager);
}

Rgb formingIceLed(const Entity& ice, Tick now) {
    return isBlinkOn(ice[Field::Since], now) ? kIceColour : kIceColour.dimmed(50);
}

Rgb iceLed(const Entity& ice, Tick /*now*/) {
    constexpr Rgb kParried{255, 240, 170};
    return ice[Field::State] != 0 ? kParried : kIceColour;
}

/// Twice dark in each bar, unlike any food.
Rgb toadstoolLed(const Entity& toadstool, Tick now) {
    return colourOf(toadstool).dimmed(beatAt(now) % 4 == 0 ? 30 : 200);
}

Rgb stoneLed(const Entity& /*stone*/, Tick /*now*/) {
    return kWallLed.lightened().dimmed(210);
}

/// An open locker is dark for a moment in each bar, unlike a warp. A shut one is steady and bright.
Rgb lockerLed(const Entity& locker, Tick now) {
    return colourOf(locker).dimmed(locker.figure() == Figure::ShutLocker ? 210 : beatAt(now) == 0 ? 40 : 130);
}

/// Where food will come, a spawner glints once in each bar, and the next place of a trail twice.
Rgb foodPlaceLed(const Entity& place, Tick now) {
    const bool glints = beatAt(now) % (place.figure() == Figure::Spawner ? 8 : 4) == 0;
    return colourOf(place).dimmed(glints ? 255 : 130);
}

Rgb foodZoneLed(const Entity& /*zone*/, Tick /*now*/) {
    return {70, 110, 0};
}

constexpr Rgb kForSelf{48, 240, 180};
constexpr Rgb kForOthers{255, 70, 90};

} // namespace

// The members of a row come in the order in which FigureLook declares them.
// clang-format off
constexpr std::array<FigureLook, static_cast<int>(Figure::Count)> kFigureLooks{{
    {.figure = Figure::Snake, .name = "Snake", .sprite = "head", .size = 1.36F, .eyes = "eyes",
     .startledEyes = "eyes_dead", .tongue = "tongue", .shape = BodyShape::Tube, .model = Model::SnakeHead},
    {.figure = Figure::Apple, .name = "Apple", .colour = Rgb{255, 40, 30}, .sprite = "apple", .size = 1.22F,
     .model = Model::Apple},
    {.figure = Figure::Orb, .name = "Orb", .colour = Rgb{20, 110, 255}, .sprite = "orb", .size = 1.2F,
     .glow = 0.7F, .model = Model::Orb},
    {.figure = Figure::Warp, .name = "Warp", .colour = warpColour, .sprite = "warp", .size = 1.45F,
     .turns = true, .hasOwnLayer = true, .mapMark = MapMark::CellsOnly, .model = Model::Flat},
    {.figure = Figure::WarpEntry, .name = "Warp entry", .colour = warpColour, .sprite = "warp", .size = 1.45F,
     .turns = true, .hasOwnLayer = true, .mapMark = MapMark::CellsOnly, .model = Model::Flat},
    {.figure = Figure::WarpExit, .name = "Warp exit", .colour = warpColour, .sprite = "warp_exit",
     .size = 1.45F, .turns = true, .hasOwnLayer = true, .mapMark = MapMark::CellsOnly, .model = Model::Flat},
    {.figure = Figure::Highscore, .name = "High score"},
    {.figure = Figure::Rival, .name = "Rival", .sprite = "rival_head", .size = 1.36F, .eyes = "rival_eyes",
     .shape = BodyShape::Tube, .model = Model::RivalHead},
    {.figure = Figure::PowerUp, .name = "Power-up", .colour = Rgb{40, 235, 255}, .sprite = "power_up",
     .size = 1.15F, .glow = 0.55F, .model = Model::Coin},
    {.figure = Figure::WallWarning, .name = "Rising wall", .colour = Rgb{255, 215, 0},
     .sprite = "wall_warning", .size = 1.1F, .hasOwnLayer = true, .led = warningLed,
     .mapMark = MapMark::CellsOnly, .model = Model::Flat},
    {.figure = Figure::Ribbon, .name = "Ribbon", .sprite = "ribbon_head", .size = 2.6F,
     .eyes = "ribbon_eyes", .startledEyes = "ribbon_eyes_dead", .shape = BodyShape::Ribbon,
     .nodesPerCell = kBlocksPerCell, .model = Model::RibbonHead},
    {.figure = Figure::Berry, .name = "Berry", .colour = Rgb{150, 90, 255}, .sprite = "berry", .size = 1.45F,
     .glow = 0.2F, .dips = 0, .model = Model::Berry},
    {.figure = Figure::Fruit, .name = "Fruit", .colour = Rgb{40, 230, 170}, .sprite = "fruit", .size = 1.45F,
     .glow = 0.2F, .dips = 0b00100010, .model = Model::Fruit},
    {.figure = Figure::Star, .name = "Star", .colour = Rgb{255, 245, 130}, .sprite = "star", .size = 1.5F,
     .glow = 0.4F, .model = Model::Star},
    {.figure = Figure::Parry, .name = "Parry", .icon = "parry"},
    {.figure = Figure::Charge, .name = "Charge", .icon = "charge"},
    {.figure = Figure::Girl, .name = "Girl", .sprite = "haunt/girl_coat", .size = 1.6F, .hasOwnLayer = true,
     .eyes = "haunt/girl_face", .startledEyes = "haunt/girl_fright", .icon = "heart", .model = Model::Girl},
    {.figure = Figure::Key, .name = "Key", .colour = lockColour, .sprite = "haunt/key", .size = 1.3F,
     .hasOwnLayer = true, .icon = "door_key", .model = Model::Key},
    {.figure = Figure::Door, .name = "Door", .colour = lockColour, .sprite = "haunt/door", .size = 1.16F,
     .turns = true, .hasOwnLayer = true, .led = passageLed, .mapMark = MapMark::CellsOnly,
     .model = Model::Door},
    {.figure = Figure::Exit, .name = "Exit", .colour = Rgb{30, 255, 130}, .sprite = "haunt/exit",
     .size = 1.3F, .hasOwnLayer = true, .led = passageLed, .mapMark = MapMark::CellsOnly,
     .model = Model::Flat},
    {.figure = Figure::Ghost, .name = "Ghost", .colour = Rgb{170, 225, 255}, .sprite = "haunt/ghost",
     .size = 1.6F, .eyes = "haunt/ghost_eyes", .startledEyes = "haunt/ghost_glare", .hover = 0.08F,
     .rock = 0.03F, .dips = 0b11110000, .mapMark = MapMark::CellsOnly, .model = Model::Ghost},
    {.figure = Figure::Runner, .name = "Runner", .colour = Rgb{255, 50, 110}, .sprite = "haunt/runner",
     .size = 1.8F, .eyes = "haunt/runner_eyes", .rock = 0.16F, .mapMark = MapMark::CellsOnly,
     .model = Model::Runner},
    {.figure = Figure::Glower, .name = "Glower", .colour = Rgb{190, 255, 30}, .sprite = "haunt/glower",
     .size = 1.7F, .eyes = "haunt/glower_eyes", .startledEyes = "haunt/glower_glare", .hover = 0.015F,
     .rock = 0.08F, .dips = 0, .mapMark = MapMark::CellsOnly, .model = Model::Glower},
    {.figure = Figure::Hound, .name = "Hound", .colour = Rgb{165, 105, 255}, .sprite = "haunt/hound",
     .size = 1.65F, .eyes = "haunt/hound_eyes", .rock = 0.09F, .dips = 0b10100000,
     .mapMark = MapMark::CellsOnly, .model = Model::Hound},
    {.figure = Figure::Serpent, .name = "Serpent", .sprite = "blaze/skull", .size = 2.7F,
     .eyes = "blaze/skull_eyes", .shape = BodyShape::Spine, .nodesPerCell = kVertebraePerCell,
     .icon = "flame", .model = Model::Skull},
    {.figure = Figure::BrokenTail, .name = "Broken tail", .shape = BodyShape::Spine,
     .nodesPerCell = kVertebraePerCell, .mapMark = MapMark::CellsOnly},
    {.figure = Figure::Vertebra, .name = "Vertebra", .colour = Rgb{255, 240, 210}, .sprite = "blaze/vertebra",
     .size = 1.7F, .mapMark = MapMark::None, .model = Model::Bone},
    {.figure = Figure::WoodenBuilding, .name = "Wooden building", .colour = Rgb{196, 104, 44},
     .sprite = "blaze/cottage", .hasOwnLayer = true, .takesCell = false, .mapMark = MapMark::House,
     .icon = "house", .model = Model::Cottage},
    {.figure = Figure::StoneBuilding, .name = "Stone building", .colour = Rgb{150, 164, 236},
     .sprite = "blaze/keep", .hasOwnLayer = true, .takesCell = false, .mapMark = MapMark::Fort,
     .icon = "house", .model = Model::Fort},
    {.figure = Figure::Villager, .name = "Villager", .colour = Rgb{0, 150, 110}, .sprite = "blaze/villager",
     .size = 1.75F, .hasOwnLayer = true, .led = villagerLed, .mapMark = MapMark::None,
     .model = Model::Villager},
    {.figure = Figure::Ice, .name = "Ice", .colour = kIceColour, .sprite = "blaze/ice", .size = 1.7F,
     .turns = true, .led = iceLed, .mapMark = MapMark::None, .model = Model::Shard},
    {.figure = Figure::Witch, .name = "Witch", .colour = Rgb{190, 80, 255}, .sprite = "blaze/witch",
     .size = 3.4F, .hasOwnLayer = true, .mapMark = MapMark::CellsOnly, .model = Model::Witch},
    {.figure = Figure::Blast, .name = "Blast", .sprite = "blaze/fireball", .hasOwnLayer = true,
     .takesCell = false, .mapMark = MapMark::None},
    {.figure = Figure::OpenLocker, .name = "Open locker", .colour = Rgb{40, 200, 230},
     .sprite = "haunt/locker_open", .size = 1.5F, .led = lockerLed, .mapMark = MapMark::CellsOnly, .model = Model::OpenLocker},
    {.figure = Figure::ShutLocker, .name = "Shut locker", .colour = Rgb{40, 200, 230},
     .sprite = "haunt/locker_shut", .size = 1.5F, .led = lockerLed, .mapMark = MapMark::CellsOnly, .model = Model::ShutLocker},
    {.figure = Figure::Marble, .name = "Marble", .colour = Rgb{255, 255, 255}, .sprite = "haunt/marble",
     .size = 0.6F, .glow = 0.25F, .mapMark = MapMark::None, .icon = "marble", .model = Model::Marble},
    {.figure = Figure::IceTower, .name = "Ice tower", .colour = kIceColour, .sprite = "blaze/ice_tower",
     .hasOwnLayer = true, .takesCell = false, .mapMark = MapMark::Fort, .icon = "house",
     .model = Model::IceTower},
    {.figure = Figure::Keep, .name = "Keep", .colour = Rgb{220, 190, 255}, .sprite = "blaze/ice_keep",
     .hasOwnLayer = true, .takesCell = false, .mapMark = MapMark::Fort, .icon = "house",
     .model = Model::Keep},
    {.figure = Figure::FormingIce, .name = "Forming ice", .colour = kIceColour, .sprite = "blaze/ice",
     .size = 1.7F, .turns = true, .hasOwnLayer = true, .led = formingIceLed, .mapMark = MapMark::None,
     .model = Model::Shard},
    {.figure = Figure::Gate, .name = "Gate", .colour = lockColour, .sprite = "gates/bars", .size = 1.1F,
     .turns = true, .hasOwnLayer = true, .led = gateLed, .mapMark = MapMark::CellsOnly, .model = Model::Gate},
    {.figure = Figure::Plate, .name = "Plate", .colour = lockColour, .sprite = "gates/plate", .size = 1.1F,
     .hasOwnLayer = true, .led = plateLed, .mapMark = MapMark::CellsOnly, .model = Model::Plate},
    {.figure = Figure::Switch, .name = "Switch", .colour = lockColour, .sprite = "gates/switch", .size = 1.2F,
     .hasOwnLayer = true, .led = switchLed, .mapMark = MapMark::CellsOnly, .model = Model::Switch},
    {.figure = Figure::Sign, .name = "Sign", .colour = Rgb{225, 170, 100}, .sprite = "sign", .size = 1.3F,
     .mapMark = MapMark::None, .model = Model::Sign},
    {.figure = Figure::Spawner, .name = "Spawner", .colour = Rgb{110, 40, 30}, .sprite = "spawner",
     .size = 1.35F, .led = foodPlaceLed, .mapMark = MapMark::CellsOnly, .model = Model::Nest},
    {.figure = Figure::NextFood, .name = "Next food", .colour = Rgb{130, 70, 50}, .sprite = "next_food",
     .led = foodPlaceLed, .mapMark = MapMark::CellsOnly, .model = Model::Flat},
    {.figure = Figure::ZoneCorner, .name = "Food zone's corner", .colour = Rgb{70, 55, 15},
     .sprite = "zone_corner", .turns = true, .led = foodZoneLed, .mapMark = MapMark::None, .model = Model::Flat},
    {.figure = Figure::FoodZone, .name = "Food zone", .colour = Rgb{70, 55, 15}, .sprite = "food_zone",
     .size = 1.1F, .led = foodZoneLed, .mapMark = MapMark::None, .model = Model::Flat},
    {.figure = Figure::GoldenApple, .name = "Golden apple", .colour = Rgb{255, 225, 70},
     .sprite = "twists/golden_apple", .size = 1.15F, .model = Model::Apple},
    {.figure = Figure::Toadstool, .name = "Toadstool", .colour = Rgb{190, 40, 255}, .sprite = "twists/toadstool",
     .size = 1.2F, .led = toadstoolLed, .mapMark = MapMark::CellsOnly, .model = Model::Toadstool},
    {.figure = Figure::Skin, .name = "Shed skin", .colour = Rgb{220, 205, 170}, .sprite = "twists/skin",
     .size = 1.15F, .turns = true, .led = warningLed, .mapMark = MapMark::CellsOnly, .model = Model::Husk},
    {.figure = Figure::Stone, .name = "Stone", .colour = Rgb{150, 154, 166}, .sprite = "twists/stone",
     .size = 1.2F, .led = stoneLed, .mapMark = MapMark::CellsOnly, .model = Model::Boulder},
    {.figure = Figure::ShieldPower, .name = "Shield", .colour = Rgb{70, 150, 255}, .sprite = "twists/shield",
     .size = 1.35F, .glow = 0.4F, .dips = 0, .model = Model::Coin},
    {.figure = Figure::GhostPower, .name = "Ghost power", .colour = Rgb{225, 225, 255}, .sprite = "twists/ghost",
     .size = 1.35F, .glow = 0.4F, .dips = 0b11110000, .model = Model::Coin},
    {.figure = Figure::MagnetPower, .name = "Magnet", .colour = Rgb{255, 90, 190}, .sprite = "twists/magnet",
     .size = 1.35F, .glow = 0.4F, .dips = 0b11001100, .model = Model::Coin},
    {.figure = Figure::SlowPower, .name = "Slow time", .colour = Rgb{60, 240, 150}, .sprite = "twists/slow",
     .size = 1.35F, .glow = 0.4F, .dips = 0b10000000, .model = Model::Coin},
    {.figure = Figure::CutPower, .name = "Cut", .colour = Rgb{255, 130, 40}, .sprite = "twists/cut",
     .size = 1.35F, .glow = 0.4F, .dips = 0b10100000, .model = Model::Coin},
    {.figure = Figure::Trail, .name = "Trail", .sprite = "trails/head", .size = 1.7F,
     .shape = BodyShape::Trail, .nodesPerCell = kDiscsPerCell, .icon = "trophy", .model = Model::RivalHead},
    {.figure = Figure::LaidTrail, .name = "Laid trail", .hasOwnLayer = true, .shape = BodyShape::Trail,
     .nodesPerCell = kDiscsPerCell, .mapMark = MapMark::CellsOnly},
    {.figure = Figure::FastSelf, .name = "Fast", .colour = kForSelf,
     .sprite = "trails/fast_self", .size = 2.4F, .glow = 0.5F, .dips = 0b10101010, .model = Model::Sprite},
    {.figure = Figure::SlowSelf, .name = "Slow", .colour = kForSelf,
     .sprite = "trails/slow_self", .size = 2.4F, .glow = 0.5F, .dips = 0b11110000, .model = Model::Sprite},
    {.figure = Figure::ThinSelf, .name = "Thin", .colour = kForSelf,
     .sprite = "trails/thin_self", .size = 2.4F, .glow = 0.5F, .dips = 0b11100000, .model = Model::Sprite},
    {.figure = Figure::SquareSelf, .name = "Right angles", .colour = kForSelf,
     .sprite = "trails/square_self", .size = 2.4F, .glow = 0.5F, .dips = 0b11001100, .model = Model::Sprite},
    {.figure = Figure::FastOthers, .name = "Fast, for the others", .colour = kForOthers,
     .sprite = "trails/fast_others", .size = 2.4F, .glow = 0.5F, .dips = 0b10101010, .model = Model::Sprite},
    {.figure = Figure::SlowOthers, .name = "Slow, for the others", .colour = kForOthers,
     .sprite = "trails/slow_others", .size = 2.4F, .glow = 0.5F, .dips = 0b11110000, .model = Model::Sprite},
    {.figure = Figure::FatOthers, .name = "Fat, for the others", .colour = kForOthers,
     .sprite = "trails/fat_others", .size = 2.4F, .glow = 0.5F, .dips = 0b11100000, .model = Model::Sprite},
    {.figure = Figure::SquareOthers, .name = "Right angles, for the others", .colour = kForOthers,
     .sprite = "trails/square_others", .size = 2.4F, .glow = 0.5F, .dips = 0b11001100, .model = Model::Sprite},
    {.figure = Figure::Wipe, .name = "Wipe", .colour = Rgb{70, 150, 255},
     .sprite = "trails/wipe", .size = 2.4F, .glow = 0.5F, .dips = 0b10100000, .model = Model::Sprite},
}};
// clang-format on

static_assert(std::ranges::is_sorted(kFigureLooks, {}, &FigureLook::figure),
              "Each Figure needs a row, in order");

} // namespace coil
