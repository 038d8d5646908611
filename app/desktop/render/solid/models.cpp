#include "app/desktop/render/solid/models.h"

namespace coil {
namespace {

constexpr Rgb rgbOf(unsigned hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex)};
}
constexpr ModelPart::Paint matte(unsigned hex, std::string_view pattern = "patterns/plain") {
    return {coatOf(rgbOf(hex)), false, pattern};
}
constexpr ModelPart::Paint glossy(unsigned hex) {
    return {coatOf(rgbOf(hex), 0.8F)};
}
constexpr ModelPart::Paint glowing(unsigned hex, float strength = 1,
                                   std::string_view pattern = "patterns/plain") {
    return {coatOf(rgbOf(hex), -strength), false, pattern};
}
/// The figure's own colour.
constexpr ModelPart::Paint own(float finish = 0.75F, float brightness = 1) {
    return {shaded(coatOf(kUntinted, finish), brightness), true};
}

constexpr auto kPupil = glossy(0x14101c);
constexpr auto kEyeWhite = glowing(0xffffff, 0.55F);
constexpr auto kSkin = glowing(0xffd2aa, 0.3F);
constexpr auto kIvory = glowing(0xfff4dc, 0.35F);
constexpr auto kSnow = glowing(0xeaf1ff, 0.2F);
constexpr auto kIron = glossy(0x464a5c);
constexpr auto kLogs = matte(0xb86c30, "patterns/logs");
constexpr auto kMasonry = matte(0x9aa2c0, "patterns/stones");
constexpr auto kIceBlocks = glowing(0xb4dcf5, 0.2F, "patterns/stones");
constexpr auto kWindow = glowing(0xffc850, 1, "patterns/window");

// Each row is a form, its centre, its size, its paint, and perhaps its copies and its turn.
// clang-format off
std::vector<ModelPart> partsOf(Model model) {
    using enum ModelPart::Form;
    using enum ModelPart::Copies;
    switch (model) {
    case Model::Sprite: case Model::Flat: case Model::Omitted: case Model::Count: return {};
    case Model::Token: return {
        {Cylinder, {0, 0, 0.09F}, {0.86F, 0.86F, 0.18F}, own(0.5F, 0.6F)},
        {Ring, {0, 0, 0.16F}, {0.94F, 0.94F, 0.12F}, own()}};

    case Model::SnakeHead: return {
        {Ball, {-0.05F, 0, 0.38F}, {1, 1.06F, 0.78F}, own()},
        {Ball, {0.24F, 0, 0.27F}, {0.68F, 0.76F, 0.46F}, own()},
        {Ball, {0.04F, 0.27F, 0.65F}, {0.42F, 0.4F, 0.4F}, kEyeWhite, Pair},
        {Ball, {0.1F, 0.28F, 0.745F}, {0.25F, 0.22F, 0.24F}, kPupil, Pair},
        {Gem, {0.46F, 0.1F, 0.43F}, {0.07F, 0.07F, 0.07F}, own(0, 0.3F), Pair}};
    case Model::DeadHead: return {
        {Ball, {0.04F, 0, 0.36F}, {1.02F, 1.02F, 0.74F}, own()},
        {Box, {0.16F, 0.22F, 0.66F}, {0.32F, 0.07F, 0.12F}, kPupil, Pair, {0, 0, 45}},
        {Box, {0.16F, 0.22F, 0.66F}, {0.32F, 0.07F, 0.12F}, kPupil, Pair, {0, 0, -45}}};
    case Model::RivalHead: return {
        {Gem, {0.04F, 0, 0.38F}, {1.3F, 1.14F, 0.9F}, own()},
        {Gem, {0.2F, 0.21F, 0.6F}, {0.42F, 0.18F, 0.2F}, glowing(0xfff6c0), Pair, {0, 15, -28}},
        {Pyramid, {-0.34F, 0.3F, 0.66F}, {0.2F, 0.2F, 0.5F}, own(0.7F, 0.7F), Pair, {-20, -55, 0}}};
    case Model::RibbonHead: return {
        {Ball, {-0.05F, 0, 0.33F}, {1.2F, 1.1F, 0.62F}, own(1)},
        {Gem, {-0.32F, 0.46F, 0.46F}, {0.7F, 0.3F, 0.14F}, own(1, 1.3F), Pair, {25, 15, -35}},
        {Ball, {0.2F, 0.25F, 0.54F}, {0.38F, 0.36F, 0.34F}, kEyeWhite, Pair},
        {Ball, {0.28F, 0.26F, 0.615F}, {0.22F, 0.2F, 0.2F}, kPupil, Pair}};
    case Model::Tongue: return {
        {Box, {-0.05F, 0, 0.24F}, {0.44F, 0.08F, 0.04F}, glowing(0xff3c64, 0.5F)},
        {Box, {0.23F, 0.05F, 0.24F}, {0.2F, 0.05F, 0.04F}, glowing(0xff3c64, 0.5F), Pair, {0, 0, 30}}};
    case Model::Piece: return {{Gem, {0, 0, 0.22F}, {0.62F, 0.54F, 0.56F}, own(), One, {30, 20, 0}}};
    case Model::Apple: return {
        {Ball, {0, 0.07F, 0.4F}, {0.84F, 0.74F, 0.8F}, own(1), Pair},
        {Cylinder, {0, 0, 0.84F}, {0.08F, 0.08F, 0.26F}, matte(0x6a4020), One, {0, -12, 0}},
        {Gem, {0.2F, 0, 0.88F}, {0.44F, 0.26F, 0.08F}, glossy(0x6edc50), One, {0, -20, 0}}};
    case Model::Orb: return {
        {Gem, {0, 0, 0.46F}, {0.86F, 0.86F, 1.04F}, glowing(0x50aaff, 0.2F), One, {32, 0, 0}},
        {Ring, {0, 0, 0.46F}, {0.86F, 0.86F, 0.07F}, glowing(0xd2f0ff), One, {32, 0, 0}}};
    case Model::Coin: return {
        {Cylinder, {0, 0, 0.3F}, {0.92F, 0.92F, 0.2F}, own(-0.5F), One, {22, 0, 0}},
        {Disc, {0, -0.041F, 0.402F}, {0.92F, 0.92F, 1}, glowing(0x101828, 1, kOwnSprite), One, {22, 0, 0}}};
    case Model::Berry: return {
        {Ball, {0.22F, 0, 0.24F}, {0.46F, 0.46F, 0.46F}, own(1), Four},
        {Ball, {0, 0, 0.5F}, {0.48F, 0.48F, 0.48F}, own(1, 1.2F)},
        {Gem, {0.14F, 0, 0.76F}, {0.36F, 0.2F, 0.07F}, glossy(0x6edc50), One, {0, -25, 0}}};
    case Model::Fruit: return {
        {Ball, {-0.12F, 0, 0.36F}, {0.74F, 0.74F, 0.72F}, own(1)},
        {Ball, {0.2F, 0, 0.54F}, {0.56F, 0.44F, 0.44F}, own(1), One, {0, -35, 0}},
        {Gem, {0.46F, 0.08F, 0.74F}, {0.34F, 0.18F, 0.07F}, glossy(0xd2ff78), One, {0, -30, 30}}};
    case Model::Star: return {{Star, {0, 0, 0.4F}, {1.16F, 1.16F, 0.46F}, own(-0.35F), One, {28, 0, 0}}};
    case Model::Block: return {{Box, {0, 0, 0.25F}, {0.84F, 0.84F, 0.5F}, own(-0.3F)}};
    case Model::Gate: return {
        {Box, {0.38F, 0, 0.42F}, {0.09F, 0.76F, 0.1F}, own(), Four},
        {Box, {0.38F, 0.13F, 0.2F}, {0.07F, 0.08F, 0.4F}, own(), Four},
        {Box, {0.38F, -0.13F, 0.2F}, {0.07F, 0.08F, 0.4F}, own(), Four},
        {Box, {0, 0, 0.25F}, {0.5F, 0.5F, 0.5F}, own(-0.3F)}};
    case Model::GatePosts: return {
        {Box, {0.42F, 0.42F, 0.25F}, {0.16F, 0.16F, 0.5F}, own(0.5F, 0.7F), Four},
        {Pyramid, {0.42F, 0.42F, 0.56F}, {0.2F, 0.2F, 0.12F}, own(-0.6F), Four}};
    case Model::Plate: return {{Box, {0, 0, 0.07F}, {0.72F, 0.72F, 0.14F}, own()}};
    case Model::Switch: return {{Cylinder, {0, 0, 0.08F}, {0.8F, 0.8F, 0.16F}, own()}};
    case Model::Lever: return {
        {Cylinder, {0.3F, 0, 0.36F}, {0.08F, 0.08F, 0.62F}, glossy(0xc8ccdc), One, {0, 22, 0}},
        {Ball, {0.43F, 0, 0.68F}, {0.26F, 0.26F, 0.26F}, own(-0.4F)}};
    case Model::Spikes: return {
        {Pyramid, {0.23F, 0.23F, 0.26F}, {0.3F, 0.3F, 0.52F}, glossy(0xe1e6f5), Four},
        {Pyramid, {0.23F, 0.23F, 0.43F}, {0.13F, 0.13F, 0.2F}, own(-0.7F), Four}};
    case Model::Lamp: return {
        {Cylinder, {0, 0, 0.14F}, {0.12F, 0.12F, 0.28F}, kIron},
        {Gem, {0, 0, 0.38F}, {0.38F, 0.38F, 0.42F}, own(-0.85F)}};
    case Model::Sign: return {
        {Box, {0, 0.2F, 0.25F}, {0.1F, 0.1F, 0.5F}, own(0, 0.55F)},
        {Box, {0, 0.16F, 0.56F}, {0.8F, 0.52F, 0.08F}, own(0), One, {42, 0, 0}},
        {Box, {0, 0.22F, 0.66F}, {0.54F, 0.06F, 0.04F}, own(0, 0.3F), One, {42, 0, 0}},
        {Box, {-0.08F, 0.07F, 0.53F}, {0.38F, 0.06F, 0.04F}, own(0, 0.3F), One, {42, 0, 0}}};
    case Model::Nest: return {
        {Ring, {0, 0, 0.06F}, {1.1F, 1.1F, 0.24F}, glossy(0xf2c879)},
        {Cylinder, {0, 0, 0.02F}, {0.8F, 0.8F, 0.04F}, own(0, 0.25F)}};
    case Model::Toadstool: return {
        {Cylinder, {0, 0, 0.17F}, {0.34F, 0.34F, 0.34F}, kIvory},
        {Ball, {0, 0, 0.42F}, {0.92F, 0.92F, 0.44F}, own()},
        {Gem, {0.25F, 0, 0.59F}, {0.2F, 0.2F, 0.08F}, kIvory, Four, {0, 18, 0}}};
    case Model::Husk: return {
        {Ring, {0, 0, 0.1F}, {0.76F, 0.76F, 0.3F}, own(0.2F), One, {0, 90, 0}},
        {Ring, {0.32F, 0, 0.1F}, {0.7F, 0.7F, 0.26F}, own(0.2F, 0.85F), One, {0, 90, 0}},
        {Ring, {-0.32F, 0, 0.1F}, {0.7F, 0.7F, 0.26F}, own(0.2F, 0.85F), One, {0, 90, 0}}};
    case Model::Boulder: return {
        {Gem, {0, 0, 0.16F}, {1.04F, 0.92F, 0.84F}, own(0), One, {12, 14, 0}},
        {Gem, {0.1F, -0.08F, 0.14F}, {0.8F, 0.84F, 0.7F}, own(0, 0.8F), One, {-20, 24, 30}}};

    case Model::Girl: return {
        {Ball, {0.05F, 0.12F, 0.07F}, {0.26F, 0.15F, 0.15F}, matte(0x3c2820), Pair},
        {Cone, {0, 0, 0.5F}, {0.72F, 0.76F, 0.8F}, own(-0.7F, 1.2F)},
        {Ball, {0.03F, 0, 0.82F}, {0.5F, 0.52F, 0.48F}, kSkin},
        {Ball, {-0.06F, 0, 0.87F}, {0.52F, 0.58F, 0.5F}, glowing(0x96502a, 0.55F)},
        {Ball, {-0.12F, 0.32F, 0.8F}, {0.22F, 0.22F, 0.3F}, glowing(0x96502a, 0.55F), Pair},
        {Ball, {0.25F, 0.1F, 0.84F}, {0.07F, 0.08F, 0.11F}, kPupil, Pair},
        {Cylinder, {0.32F, -0.28F, 0.42F}, {0.2F, 0.2F, 0.24F}, glowing(0xffeaa0)},
        {Cone, {0.32F, -0.28F, 0.59F}, {0.2F, 0.2F, 0.1F}, kIron}};
    case Model::Key: return {
        {Cylinder, {-0.28F, 0, 0.2F}, {0.54F, 0.54F, 0.15F}, own(-0.3F)},
        {Box, {0.24F, 0, 0.2F}, {0.56F, 0.12F, 0.12F}, own(-0.3F)},
        {Box, {0.46F, -0.13F, 0.2F}, {0.1F, 0.2F, 0.12F}, own(-0.3F)},
        {Box, {0.28F, -0.11F, 0.2F}, {0.09F, 0.14F, 0.12F}, own(-0.3F)}};
    case Model::Door: return {
        {Box, {0, 0, 0.29F}, {0.84F, 0.84F, 0.58F}, {coatOf(kUntinted, -0.2F), true, "patterns/boards"}},
        {Box, {0.42F, 0.42F, 0.32F}, {0.16F, 0.16F, 0.64F}, own(0.3F, 0.5F), Four}};
    case Model::Exit: return {
        {Cylinder, {0.42F, 0.42F, 0.3F}, {0.16F, 0.16F, 0.6F}, own(-0.6F), Four}};
    case Model::Bars: return {
        {Cylinder, {0.42F, 0.42F, 0.3F}, {0.16F, 0.16F, 0.6F}, kIron, Four},
        {Box, {0.42F, 0, 0.48F}, {0.07F, 0.84F, 0.07F}, glossy(0x9098b0), Four},
        {Box, {0.42F, 0, 0.24F}, {0.07F, 0.84F, 0.07F}, glossy(0x9098b0), Four}};
    case Model::Ghost: return {
        {Ball, {0, 0, 0.78F}, {0.8F, 0.8F, 0.76F}, own(-0.55F, 1.15F)},
        {Cylinder, {0, 0, 0.52F}, {0.8F, 0.8F, 0.52F}, own(-0.55F, 1.08F)},
        {Ball, {0.22F, 0.22F, 0.26F}, {0.36F, 0.36F, 0.36F}, own(-0.55F), Four},
        {Ball, {0.14F, 0.44F, 0.62F}, {0.36F, 0.24F, 0.2F}, own(-0.55F, 1.15F), Pair},
        {Ball, {0.29F, 0.15F, 0.92F}, {0.16F, 0.18F, 0.26F}, matte(0x141c3c), Pair},
        {Ball, {0.37F, 0, 0.68F}, {0.1F, 0.16F, 0.18F}, matte(0x141c3c)}};
    case Model::Runner: return {
        {Cone, {0, 0.16F, 0.28F}, {0.18F, 0.16F, 0.58F}, own(0, 0.5F), Pair, {168, 0, 0}},
        {Gem, {0.02F, 0, 0.66F}, {0.44F, 0.56F, 0.7F}, own(-0.3F), One, {0, 22, 0}},
        {Cone, {0.26F, 0.36F, 0.6F}, {0.13F, 0.13F, 0.66F}, own(0, 0.7F), Pair, {-15, 115, 0}},
        {Ball, {0.2F, 0, 0.98F}, {0.44F, 0.44F, 0.38F}, own(-0.3F)},
        {Cone, {0.06F, 0.2F, 1.14F}, {0.14F, 0.14F, 0.36F}, kIvory, Pair, {-30, -35, 0}},
        {Gem, {0.36F, 0.1F, 1.06F}, {0.12F, 0.18F, 0.12F}, glowing(0xfff078), Pair}};
    case Model::Glower: return {
        {Ball, {0, 0, 0.42F}, {0.98F, 1.06F, 0.86F}, glossy(0x3a5a24)},
        {Cone, {-0.2F, 0.22F, 0.86F}, {0.24F, 0.24F, 0.36F}, glossy(0x28401c), Pair, {-25, -25, 0}},
        {Ball, {0.26F, 0.2F, 0.68F}, {0.34F, 0.34F, 0.34F}, own(-1), Pair},
        {Ball, {0.36F, 0.2F, 0.77F}, {0.14F, 0.09F, 0.2F}, kPupil, Pair}};
    case Model::Hound: return {
        {Cylinder, {0.2F, 0.2F, 0.16F}, {0.16F, 0.16F, 0.32F}, own(0, 0.55F), Four},
        {Ball, {-0.06F, 0, 0.46F}, {0.9F, 0.52F, 0.48F}, own(-0.2F, 0.85F)},
        {Ball, {0.3F, 0, 0.72F}, {0.48F, 0.48F, 0.44F}, own(-0.2F)},
        {Ball, {0.54F, 0, 0.66F}, {0.36F, 0.24F, 0.22F}, own(-0.2F, 0.7F)},
        {Cone, {0.22F, 0.16F, 1}, {0.18F, 0.18F, 0.3F}, own(0, 0.55F), Pair, {-15, 0, 0}},
        {Cone, {-0.54F, 0, 0.7F}, {0.15F, 0.15F, 0.46F}, own(0, 0.7F), One, {0, -35, 0}},
        {Gem, {0.46F, 0.13F, 0.83F}, {0.12F, 0.12F, 0.12F}, glowing(0xffe650), Pair}};
    case Model::OpenLocker: return {
        {Box, {0, 0.36F, 0.5F}, {0.8F, 0.08F, 1}, own(0.5F, 0.75F)},
        {Box, {0.36F, 0, 0.5F}, {0.08F, 0.8F, 1}, own(0.5F, 0.75F)},
        {Box, {-0.36F, 0, 0.5F}, {0.08F, 0.8F, 1}, own(0.5F, 0.75F)},
        {Box, {0, 0, 0.03F}, {0.7F, 0.7F, 0.06F}, own(0, 0.25F)},
        {Box, {-0.5F, -0.52F, 0.5F}, {0.06F, 0.42F, 0.94F}, own(-0.3F), One, {0, 0, -35}}};
    case Model::ShutLocker: return {
        {Box, {0, 0, 0.5F}, {0.8F, 0.8F, 1}, own(0.5F, 0.75F)},
        {Box, {0, 0, 0.8F}, {0.82F, 0.5F, 0.1F}, matte(0x0a141c), Four},
        {Gem, {0.41F, 0.1F, 0.8F}, {0.06F, 0.12F, 0.09F}, glowing(0xffffff), Four},
        {Gem, {0.41F, -0.1F, 0.8F}, {0.06F, 0.12F, 0.09F}, glowing(0xffffff), Four}};
    case Model::Marble: return {{Ball, {0, 0, 0.2F}, {0.4F, 0.4F, 0.4F}, glossy(0xbee6ff)}};

    case Model::Skull: return {
        {Ball, {-0.12F, 0, 0.56F}, {1.36F, 1.3F, 0.98F}, kIvory},
        {Ball, {0.56F, 0, 0.42F}, {1.1F, 0.76F, 0.56F}, kIvory},
        {Ball, {0.22F, 0.33F, 0.8F}, {0.5F, 0.4F, 0.34F}, matte(0x28101a), Pair, {-25, 15, -20}},
        {Gem, {0.26F, 0.35F, 0.92F}, {0.28F, 0.2F, 0.2F}, own(-1), Pair},
        {Gem, {0.86F, 0.1F, 0.63F}, {0.2F, 0.1F, 0.08F}, matte(0x28101a), Pair},
        {Cone, {-0.74F, 0.6F, 0.9F}, {0.34F, 0.34F, 1}, glowing(0xe6c89b, 0.3F), Pair, {-28, -62, 0}},
        {Cone, {0.82F, 0.26F, 0.16F}, {0.14F, 0.14F, 0.32F}, kIvory, Pair, {180, 0, 0}}};
    case Model::Ribs: return {
        {Pyramid, {-0.1F, 0.42F, 0.34F}, {0.2F, 0.16F, 0.62F}, kIvory, Pair, {-108, 0, 22}},
        {Pyramid, {-0.04F, 0, 0.76F}, {0.26F, 0.14F, 0.3F}, kIvory, One, {0, -20, 0}}};
    case Model::Bone: return {
        {Box, {0, 0, 0.25F}, {0.2F, 0.74F, 0.18F}, kIvory},
        {Gem, {0.12F, 0.4F, 0.25F}, {0.34F, 0.34F, 0.34F}, kIvory, Pair},
        {Gem, {-0.12F, 0.4F, 0.25F}, {0.34F, 0.34F, 0.34F}, kIvory, Pair}};
    // A building fills one cell, and is scaled to its side.
    case Model::Cottage: return {
        {Box, {0, 0, 0.23F}, {0.88F, 0.8F, 0.46F}, kLogs},
        {Roof, {0, 0, 0.61F}, {1, 1, 0.34F}, matte(0xc8503c, "patterns/bricks")},
        {Roof, {0, 0, 0.7F}, {1.02F, 0.64F, 0.23F}, kSnow},
        {Box, {0.24F, 0.16F, 0.76F}, {0.14F, 0.14F, 0.3F}, matte(0x7c6a6e)},
        {Panel, {0.24F, 0.405F, 0.24F}, {0.2F, 0.2F, 1}, kWindow, Pair, {0, 90, 90}},
        {Panel, {-0.24F, 0.405F, 0.24F}, {0.2F, 0.2F, 1}, kWindow, Pair, {0, 90, 90}},
        {Box, {0, 0, 0.16F}, {0.9F, 0.2F, 0.32F}, matte(0x5a2a1c)}};
    case Model::Chalet: return {
        {Box, {0, 0, 0.2F}, {0.84F, 0.84F, 0.4F}, kLogs},
        {Roof, {0, 0, 0.61F}, {0.9F, 0.88F, 0.44F}, kLogs, One, {0, 0, 90}},
        {Box, {0.255F, 0, 0.62F}, {0.72F, 0.84F, 0.07F}, kSnow, One, {0, 45, 0}},
        {Box, {-0.255F, 0, 0.62F}, {0.72F, 0.84F, 0.07F}, kSnow, One, {0, -45, 0}},
        {Panel, {0.425F, 0, 0.21F}, {0.2F, 0.4F, 1}, kWindow, Four, {0, 90, 0}},
        {Panel, {0, 0.455F, 0.54F}, {0.16F, 0.16F, 1}, kWindow, Pair, {0, 90, 90}}};
    case Model::Fort: return {
        {Box, {0, 0, 0.27F}, {0.82F, 0.82F, 0.54F}, kMasonry},
        {Box, {0, 0, 0.55F}, {0.74F, 0.74F, 0.03F}, kSnow},
        {Box, {0.37F, 0.37F, 0.35F}, {0.25F, 0.25F, 0.7F}, kMasonry, Four},
        {Pyramid, {0.37F, 0.37F, 0.79F}, {0.3F, 0.3F, 0.18F}, matte(0x44609c), Four},
        {Box, {0.37F, 0, 0.58F}, {0.08F, 0.16F, 0.1F}, kMasonry, Four},
        {Panel, {0.415F, 0, 0.24F}, {0.26F, 0.2F, 1}, kWindow, Four, {0, 90, 0}}};
    case Model::Tower: return {
        {Cylinder, {0, 0, 0.28F}, {0.88F, 0.88F, 0.56F}, kMasonry},
        {Cone, {0, 0, 0.78F}, {1.04F, 1.04F, 0.48F}, matte(0x44609c)},
        {Cone, {0, 0, 0.92F}, {0.54F, 0.54F, 0.25F}, kSnow},
        {Panel, {0.445F, 0, 0.28F}, {0.24F, 0.17F, 1}, kWindow, Four, {0, 90, 0}}};
    case Model::IceTower: return {
        {Cylinder, {0, 0, 0.08F}, {0.98F, 0.98F, 0.16F}, kMasonry},
        {Cylinder, {0, 0, 0.46F}, {0.7F, 0.7F, 0.7F}, kIceBlocks},
        {Gem, {0.26F, 0.26F, 0.84F}, {0.22F, 0.22F, 0.44F}, own(-0.4F), Four},
        {Panel, {0.355F, 0, 0.5F}, {0.24F, 0.12F, 1}, glowing(0x1e5096), Four, {0, 90, 0}}};
    case Model::Keep: return {
        {Box, {0, 0, 0.18F}, {0.84F, 0.84F, 0.36F}, kIceBlocks},
        {Box, {0, 0, 0.54F}, {0.44F, 0.44F, 0.4F}, kIceBlocks},
        {Pyramid, {0, 0, 0.88F}, {0.52F, 0.52F, 0.3F}, own(0.6F, 0.8F)},
        {Cylinder, {0.38F, 0.38F, 0.28F}, {0.24F, 0.24F, 0.56F}, kIceBlocks, Four},
        {Cone, {0.38F, 0.38F, 0.68F}, {0.3F, 0.3F, 0.26F}, own(0.6F, 0.8F), Four},
        {Panel, {0.225F, 0, 0.58F}, {0.16F, 0.12F, 1}, kWindow, Four, {0, 90, 0}},
        {Panel, {0.425F, 0, 0.13F}, {0.24F, 0.18F, 1}, kWindow, Four, {0, 90, 0}}};
    case Model::Ruin: return {
        {Box, {0.36F, 0.2F, 0.06F}, {0.08F, 0.36F, 0.12F}, own(0, 0.3F), Four},
        {Pyramid, {0.36F, 0.36F, 0.12F}, {0.13F, 0.13F, 0.24F}, own(0, 0.22F), Four},
        {Box, {0, 0, 0.07F}, {0.6F, 0.07F, 0.05F}, matte(0x2a2028), One, {0, 12, 35}}};
    case Model::Villager: return {
        {Cone, {0, 0, 0.42F}, {0.74F, 0.78F, 0.84F}, own(-0.3F)},
        {Ball, {0.03F, 0, 0.8F}, {0.5F, 0.5F, 0.48F}, kSkin},
        {Cone, {-0.05F, 0, 1.06F}, {0.54F, 0.54F, 0.34F}, glowing(0xe6463c, 0.3F), One, {0, -15, 0}}};
    case Model::Thrower: {
        std::vector<ModelPart> parts = partsOf(Model::Villager);
        parts.push_back({Box, {0.04F, 0.32F, 0.86F}, {0.14F, 0.14F, 0.66F}, own(-0.3F), Pair, {-12, 0, 0}});
        return parts;
    }
    case Model::Witch: return {
        {Cone, {0, 0, 0.8F}, {1.3F, 1.3F, 1.6F}, own(-0.3F, 0.65F)},
        {Ball, {0.04F, 0, 1.36F}, {0.66F, 0.66F, 0.62F}, glowing(0xb4e6a0, 0.3F)},
        {Cylinder, {0, 0, 1.62F}, {1.2F, 1.2F, 0.06F}, own(0, 0.35F), One, {0, -14, 0}},
        {Cone, {-0.1F, 0, 2.04F}, {0.62F, 0.62F, 0.86F}, own(0, 0.4F), One, {0, -14, 0}},
        {Cylinder, {0.4F, -0.56F, 0.8F}, {0.09F, 0.09F, 1.6F}, matte(0x6a4020)},
        {Gem, {0.4F, -0.56F, 1.72F}, {0.3F, 0.3F, 0.44F}, glowing(0xffb43c)}};
    case Model::Shard: return {{Gem, {0, 0, 0.55F}, {1.4F, 0.66F, 0.66F}, own(-0.5F, 1.15F), One, {25, 0, 0}}};
    }
    return {};
}
// clang-format on

} // namespace

const ModelMesh& meshOf(Model model, Detail::Level level) {
    static std::array<std::array<std::optional<ModelMesh>, Detail::kLevels>, static_cast<int>(Model::Count)>
        meshes;
    std::optional<ModelMesh>& mesh = meshes[static_cast<int>(model)][static_cast<int>(level)];
    return mesh ? *mesh : mesh.emplace(meshOf(partsOf(model), Detail::finenessOf(level)));
}

} // namespace coil
