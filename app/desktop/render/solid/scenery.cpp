#include "app/desktop/render/solid/scenery.h"

namespace coil {
namespace {

// clang-format off
/// In the order of Theme.
constexpr auto kSceneries = std::to_array<Scenery>({
    {.sky = {34, 78, 96}, .edge = {170, 215, 130}, .slab = {104, 70, 44}, .table = {92, 62, 42},
     .motes = {235, 255, 150},
     .wall = {.bevel = 0.2F, .top = {118, 184, 70}, .trim = {62, 136, 54}, .side = {34, 92, 44},
              .topPattern = "patterns/leaves", .sidePattern = "patterns/leaves"}},
    {.sky = {34, 42, 112}, .edge = {115, 143, 255}, .glow = 0.42F, .slab = {34, 42, 86}, .table = {26, 30, 62},
     .motes = {190, 205, 255},
     .wall = {.top = {104, 116, 176}, .trim = {190, 202, 255}, .side = {70, 80, 140}, .finish = 0.6F,
              .topPattern = "patterns/panels"}},
    {.sky = {50, 18, 84}, .edge = {26, 217, 242}, .glow = 0.5F, .slab = {22, 20, 48}, .table = {30, 16, 52},
     .motes = {255, 90, 220},
     .wall = {.bevel = 0.11F, .top = {58, 28, 104}, .trim = {214, 150, 255}, .side = {88, 42, 160},
              .finish = -1}},
    {.sky = {72, 40, 100}, .edge = {150, 200, 240}, .slab = {58, 48, 100}, .table = {58, 38, 62},
     .motes = {255, 200, 220},
     .wall = {.bevel = 0.24F, .top = {156, 142, 206}, .trim = {140, 128, 192}, .side = {108, 96, 164},
              .finish = 0.6F, .sidePattern = "patterns/stones"}},
    {.sky = {26, 34, 58}, .edge = {150, 140, 120}, .slab = {84, 76, 70}, .table = {66, 46, 34},
     .motes = {170, 190, 220},
     .wall = {.bevel = 0.07F, .top = {150, 72, 58}, .trim = {235, 214, 184},
              .side = {178, 88, 68}, .topPattern = "patterns/bricks", .sidePattern = "patterns/bricks"}},
    {.sky = {40, 58, 112}, .edge = {190, 210, 250}, .slab = {66, 72, 100}, .table = {54, 44, 52},
     .motes = {255, 255, 255},
     .wall = {.height = 0.62F, .bevel = 0.3F, .top = {222, 232, 250}, .trim = {150, 166, 206},
              .side = {74, 82, 112}, .sidePattern = "patterns/stones"}},
    {.sky = {14, 74, 78}, .edge = {130, 240, 230}, .slab = {52, 104, 132}, .table = {18, 36, 54},
     .motes = {170, 255, 220},
     .wall = {.bevel = 0.3F, .top = {206, 240, 250}, .trim = {120, 196, 226}, .side = {70, 140, 186},
              .finish = 1}},
    {.sky = {22, 18, 62}, .edge = {158, 194, 255}, .glow = 0.35F, .slab = {24, 30, 58}, .table = {14, 16, 38},
     .motes = {220, 235, 255},
     .wall = {.bevel = 0.14F, .top = {52, 70, 118}, .trim = {170, 202, 255}, .side = {40, 54, 96}, .finish = 0.8F}},
});
static_assert(kSceneries.size() == static_cast<int>(Theme::Count), "Each Theme needs a row");

constexpr WallLook kDeskLook{.height = 0.4F, .bevel = 0.06F, .top = {186, 116, 56}, .trim = {220, 154, 82},
    .side = {128, 76, 38}, .topPattern = "patterns/desk_top", .sidePattern = "patterns/desk_side"};
constexpr WallLook kLockerLook{.bevel = 0.07F, .top = {56, 132, 152}, .trim = {158, 214, 224},
    .side = {66, 156, 178}, .finish = 0.5F, .topPattern = "patterns/panels", .sidePattern = "patterns/lockers"};
// clang-format on

} // namespace

const Scenery& sceneryOf(Theme theme) {
    return kSceneries[static_cast<int>(theme)];
}

const WallLook& lookOf(Tile tile, Theme theme) {
    return tile == Tile::Desk ? kDeskLook : tile == Tile::Locker ? kLockerLook : sceneryOf(theme).wall;
}

} // namespace coil
