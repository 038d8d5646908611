#include "app/desktop/render/blaze/air.h"

#include "app/desktop/render/layers.h"

#include <numbers>

namespace coil {
namespace {

constexpr int kCellsPerFlake = 16;
constexpr int kMostFlakes = 400;

constexpr int kVertebraePerEmber = 4;
constexpr int kVertebraeWithEmbers = 240;

float fractionOf(double value) {
    return static_cast<float>(value - std::floor(value));
}

/// Evenly scattered from 0 to 1 over the whole numbers. Each axis, 0 or 1, scatters differently.
float scattered(std::int64_t index, int axis) {
    return fractionOf(static_cast<double>(index) * (axis == 0 ? 0.7548776662 : 0.5698402910));
}

} // namespace

void drawSnowfall(Drawing& drawing, const DrawContext& context) {
    static const SpriteImage flake("blaze/flake");

    if (context.reducesMotion || visualAids().isHighContrast ||
        context.scene().stage().as<Theme>(Field::Theme) != Theme::Snow)
        return;
    const Surface& surface = context.surface();
    const QVector2D faceSize(surface.faceWidth(), surface.faceHeight());
    const int count = std::min(surface.cellCount() / kCellsPerFlake, kMostFlakes);
    for (int index = 0; index < count; ++index) {
        const float nearness = 0.6F + 0.1F * (index % 5);
        const QVector2D fallen = QVector2D(0.9F, 2.2F) * nearness * context.seconds +
                                 QVector2D(0.4F * std::sin(context.seconds + index), 0);
        Spot spot{index % surface.faceCount(), {}};
        for (const int axis : {0, 1})
            spot.at[axis] =
                faceSize[axis] * fractionOf(scattered(index, axis) + fallen[axis] / faceSize[axis]);
        drawing.sprites.push_back(
            {flake, spot, 0.34F * nearness, paint(kUntinted, nearness), true, {}, 2 * nearness});
    }
}

void addEmbers(Sprites& sprites, const Entity& serpent, Rgb flames, const DrawContext& context) {
    static const SpriteImage spark("spark");

    const Trail& trail = serpent.trail;
    const int reach = std::min(trail.size(), kVertebraeWithEmbers);
    for (int behind = 0; behind < reach && !context.reducesMotion; ++behind) {
        const Trail::Serial serial = trail.headSerial() - behind;
        if (serial % kVertebraePerEmber != 0)
            continue;
        const float risen = fractionOf(1.3 * context.seconds + scattered(serial, 0));
        Spot spot = spotOf(trail.at(serial).place);
        spot.angle = std::numbers::pi_v<float> * (0.6F * scattered(serial, 1) - 0.8F);
        const float size = 0.55F * (1 - risen) * ramp(behind, reach, 0.7F * reach);
        sprites.push_back({spark, spot, size, paint(flames.lightened()), true, {0.4F + 2.2F * risen, 0}});
    }
}

void addSmoke(Sprites& sprites, const Sprite& puff, const DrawContext& context) {
    constexpr int kPuffs = 3;
    for (int index = 0; index < kPuffs && !context.reducesMotion; ++index) {
        const float risen = fractionOf(0.35 * context.seconds + static_cast<double>(index) / kPuffs +
                                       0.37 * puff.spot.at.x());
        Sprite& risingPuff = sprites.emplace_back(puff);
        risingPuff.size *= 1 + 1.3F * risen;
        risingPuff.tint *= 4 * risen * (1 - risen);
        risingPuff.nudge += QVector2D(0.9F * risen, -2.2F) * risen * puff.size;
    }
}

} // namespace coil
