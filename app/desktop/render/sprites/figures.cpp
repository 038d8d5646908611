#include "app/desktop/render/sprites/figures.h"

#include "app/desktop/render/haunt/girl_art.h"
#include "core/look/lighting.h"
#include "core/look/rhythm.h"
#include "core/look/temper.h"

#include <algorithm>
#include <numbers>

namespace coil {
namespace {

bool glows(const Scene& scene) {
    return scene.stage().as<Theme>(Field::Theme) != Theme::Lawn;
}

void addHead(Sprites& sprites, const Scene& scene, const Entity& body, const Moment& moment) {
    static const Glyph head("head");
    static const Glyph eyes("eyes");
    static const Glyph deadEyes("eyes_dead");
    static const Glyph rivalHead("rival_head");
    static const Glyph rivalEyes("rival_eyes");
    static const Glyph ribbonHead("ribbon_head");
    static const Glyph tongue("tongue");
    static const Glyph glow("glow");

    if (moment.lighting && !moment.lighting->shows(body, scene.surface().cellAt(body.place)))
        return;
    if (body.figure() == Figure::Girl)
        return addGirl(sprites, scene, body, moment);

    const Spot spot = headSpot(scene.surface(), body, moment.time);
    const Rgb colour = litColour(body, scene.tick());
    const Glyph face = body.isDying() ? deadEyes : eyes;
    const float size = body.trail.head().fed && !body.isDying() ? 1.5F : 1.36F;
    if (glows(scene) && !body.isDying())
        sprites.push_back({glow, spot, 3.2F, shine(colourOf(body), 0.4F)});

    switch (body.figure()) {
    case Figure::Rival:
        sprites.push_back({rivalHead, spot, size, paint(colour)});
        sprites.push_back({rivalEyes, spot, size});
        break;
    case Figure::Ribbon:
        sprites.push_back({ribbonHead, spot, 1.45F, paint(colour.lightened().lightened())});
        sprites.push_back({face, spot, 1.25F});
        break;
    default:
        if (const float flick = 12 * std::sin(2.1F * moment.seconds + 2 * body.seat()) - 11;
            flick > 0 && !body.isDying())
            sprites.push_back({tongue, spot.offset(0.3F + 0.42F * flick, 0), 0.8F});
        sprites.push_back({head, spot, size, paint(colour)});
        sprites.push_back({face, spot, size});
    }
}

void addMark(Sprites& sprites, const Scene& scene, const Entity& body, const Moment& moment) {
    static const Glyph ring("ring");

    const Entity* player = body.seat() == kNoSeat ? nullptr : scene.player(body.seat());
    if (!player || body.isDying() || (hasSpine(body) && !scene.player(1)))
        return;
    const Spot spot = headSpot(scene.surface(), body, moment.time);
    const Rgb colour = colourOf(body).lightened();
    if (const double age = moment.time - body[Field::PulseAt];
        body[Field::PulseAt] != 0 && age < kPulseTicks) {
        const auto spread = static_cast<float>(std::fmod(std::max(age, 0.0), kBlinkTicks) / kBlinkTicks);
        sprites.push_back({ring, spot, 2 + 5 * spread, paint(colour, 1 - spread)});
    }
    // A shield that closes in as its time runs out.
    if (const float left = -moment.secondsSince(body[Field::SafeUntil]);
        left > 0 && body[Field::SafeUntil] != 0)
        sprites.push_back({ring, spot, 1.5F + std::min(left, 2.0F), paint({150, 220, 255}, 0.8F)});
    else if (player->as<Control>(Field::State) != Control::Bot && (moment.marksPeople || body.movedAt == 0)) {
        sprites.push_back({ring, spot, 2.5F + 0.2F * moment.sway(spot, 6), paint(colour)});
        if (scene.player(1))
            addNumber(sprites, body.seat() + 1, spot, 1.85F, 1.15F, paint(colour));
    }
}

void addWarp(Sprites& sprites, const Entity& warp, const Moment& moment) {
    static const Glyph swirl("warp");
    static const Glyph exit("warp_exit");
    static const Glyph glow("glow");

    Spot spot = spotOf(warp.place);
    sprites.push_back({glow, spot, 2.8F, shine(colourOf(warp), 0.4F)});
    spot.angle = moment.seconds * (warp.figure() == Figure::WarpExit ? -0.6F : 2.0F);
    sprites.push_back(
        {warp.figure() == Figure::WarpExit ? exit : swirl, spot, 1.45F, paint(colourOf(warp).lightened())});
    addNumber(sprites, warp[Field::Value] + 1, spot, 0, 0.5F, paint(kUntinted, 0.9F));
}

/// It pulses, and fills as the wall is about to rise.
void addWallWarning(Sprites& sprites, const Entity& warning, const Moment& moment) {
    static const Glyph outline("wall_warning");
    static const Glyph block("block");

    const double age = std::max(moment.time - warning[Field::Since], 0.0);
    const auto risen =
        static_cast<float>(std::min(age / (warning[Field::Until] - warning[Field::Since]), 1.0));
    const auto beat = static_cast<float>(0.7 + 0.3 * std::cos(2 * std::numbers::pi * age / kBlinkTicks));

    sprites.push_back({block, spotOf(warning.place), 0.9F * risen, paint(colourOf(warning), 0.6F)});
    sprites.push_back(
        {outline, spotOf(warning.place), 1.1F, paint(colourOf(warning).lightened(), beat), true});
}

} // namespace

void addFigures(Sprites& sprites, const IndexedScene& indexed, const Moment& moment) {
    const Scene& scene = indexed.scene();
    for (const bool dying : {true, false})
        for (const EntityId id : indexed.all(Kind::Body))
            if (scene[id].isDying() == dying && !scene[id].trail.empty() && !hasSpine(scene[id]))
                addHead(sprites, scene, scene[id], moment);
    for (const EntityId id : indexed.all(Kind::Prop)) {
        switch (scene[id].figure()) {
        case Figure::WallWarning: addWallWarning(sprites, scene[id], moment); break;
        case Figure::Warp:
        case Figure::WarpEntry:
        case Figure::WarpExit: addWarp(sprites, scene[id], moment); break;
        default: break;
        }
    }
    for (const EntityId id : indexed.all(Kind::Body))
        addMark(sprites, scene, scene[id], moment);
}

} // namespace coil
