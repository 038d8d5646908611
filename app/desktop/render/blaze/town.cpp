#include "app/desktop/render/blaze/air.h"
#include "app/desktop/render/layers.h"
#include "core/scene/building.h"

#include <numbers>

namespace coil {
namespace {

constexpr Rgb kSmoke{44, 40, 52};
constexpr Rgb kFlash{255, 226, 150};
constexpr Rgb kSpell{150, 60, 255};

/// A building's picture has room round its footprint for eaves and the light of its windows.
constexpr float kPictureSides = 1.36F;

// Seconds from a building's fall.
constexpr float kFireballEnds = 0.55F;
constexpr float kFlamesEnd = 5;
constexpr float kSmokeEnds = 8;

/// With no angle, so that an upright sprite stands straight.
Spot siteOf(const Entity& entity) {
    return spotOf(entity.place).turnedTo(0);
}

/// In cells. Large buildings are lower for their width, so that they hide less.
float heightOf(const Entity& building) {
    return 1.5F * std::sqrt(static_cast<float>(sideOf(building)));
}

/// At an angle that differs from site to site.
Spot askew(const Spot& site) {
    return {site.face, site.at, site.at.x() + site.at.y()};
}

/// A fireball turns to light as it goes, and so never looks grey. `left` falls from 1 to 0.
Tint burningOut(float left) {
    const float cover = std::min(1.8F * left, 1.0F);
    return {cover, cover * cover, cover * cover * cover, cover * cover};
}

/// `age` is in seconds.
void addBurning(Sprites& sprites, const Entity& ruin, float age, const DrawContext& context) {
    static const SpriteImage puff("blaze/puff");

    const Spot site = siteOf(ruin);
    const float size = kPictureSides * sideOf(ruin);
    if (const float smoking = ramp(age, 0.8F, 1.8F) * ramp(age, kSmokeEnds, kFlamesEnd); smoking > 0)
        addSmoke(sprites, {puff, site, 0.35F * size, paint(kSmoke, 0.6F * smoking), true}, context);
    const float burning = ramp(age, kFlamesEnd, 1.5F);
    for (const float side : {-1.0F, 1.0F, 0.0F}) {
        const float height = size * burning * (0.62F - 0.2F * std::abs(side)) *
                             (1 + 0.12F * context.sway(site, 12 + 2 * side));
        const QVector2D nudge(0.2F * side * size, 0.28F * size - 0.45F * height);
        if (height > 0)
            sprites.push_back({"blaze/flame", site, height, paint(kUntinted), true, nudge});
    }
    if (const float left = ramp(age, kFireballEnds, 0); left > 0 && !context.reducesMotion)
        sprites.push_back(
            {"blaze/fireball", askew(site), size * (1.6F - left * left * left), burningOut(left), true});
}

/// A tower or keep has a crystal for each loop that it still needs. They are dark while it is silenced.
void addDefences(Sprites& sprites, const Entity& building, const DrawContext& context) {
    constexpr int kMostCrystals = 9;

    const Spot site = siteOf(building);
    const float size = kPictureSides * sideOf(building);
    const bool isSilent = context.scene().tick() < building[Field::FrozenUntil];
    const int crystals = std::clamp(building[Field::Lives], 1, kMostCrystals);
    for (int index = 0; index < crystals; ++index) {
        const QVector2D nudge(1.5F * (index - 0.5F * (crystals - 1)),
                              -0.36F * size + (isSilent ? 0.2F : 0.1F * context.sway(site, 2.5F)));
        if (!isSilent)
            sprites.push_back({"glow", site, 4, asLight(kIceColour, 0.6F), true, nudge, heightOf(building)});
        sprites.push_back({"blaze/crystal", site, 2, paint(isSilent ? kSmoke : kUntinted), true, nudge,
                           heightOf(building)});
    }
    if (isSilent)
        addSmoke(sprites, {"blaze/puff", site, 1.3F, paint(kUntinted, 0.7F), true, {0, -0.3F * size}},
                 context);
    if (const float left = -context.secondsSince(building[Field::SafeUntil]);
        left > 0 && building[Field::SafeUntil] != 0)
        sprites.push_back({"ring", site, 1.3F * size, paint(kIceColour, std::min(left, 1.0F))});
}

void addStanding(Sprites& sprites, const Entity& building, const DrawContext& context) {
    static const SpriteImage puff("blaze/puff");
    static const QVector2D chimney(0.18F, -0.47F);

    const Spot site = siteOf(building);
    const float size = kPictureSides * sideOf(building);
    const bool isPointed = static_cast<int>(0.618F * site.at.x() + 0.9F * site.at.y()) % 2 == 1;
    Sprite& sprite = sprites.emplace_back(spriteOf(building, site, paint(kUntinted), size));
    sprite.solid.scale = static_cast<float>(sideOf(building));
    sprite.solid.stature = heightOf(building) / sprite.solid.scale;
    sprite.solid.givesWay = Solid::GivesWay::BySinking;
    if (firesIce(building)) {
        addDefences(sprites, building, context);
    } else if (isPointed) {
        sprite.image = isStone(building) ? "blaze/tower" : "blaze/chalet";
        sprite.solid.model = isStone(building) ? Model::Tower : Model::Chalet;
    } else if (!isStone(building)) {
        addSmoke(sprites,
                 {puff, site, 0.15F * size, paint(kUntinted, 0.5F), true, chimney * size, 0.3F * size},
                 context);
    }
}

/// The soot shows as the fire sinks. `age` is in seconds.
void addRuin(Drawing& drawing, const Entity& ruin, float age) {
    Sprites& floor = drawing.floorSprites;
    const Spot site = siteOf(ruin);
    const float size = kPictureSides * sideOf(ruin);
    floor.push_back({"blaze/scorch", askew(site), 1.25F * size, paint(kUntinted, ramp(age, 0.6F, 1.5F))});
    floor.push_back(
        {isStone(ruin) ? "blaze/stone_ruin" : "blaze/timber_ruin", site, size, paint(kUntinted), true});
    drawing.solids.push_back(modelAt(
        site, {Model::Ruin, colourOf(ruin), static_cast<float>(sideOf(ruin)), 0, 2.0F / sideOf(ruin)}));
}

void addBlast(Sprites& sprites, const Entity& blast, const DrawContext& context) {
    const float left = ramp(context.secondsSince(blast[Field::Since]), 0.45F, 0);
    if (left == 0 || context.reducesMotion)
        return;
    const float size = std::clamp(0.6F * blast[Field::Value], 1.5F, 12.0F) * (1.2F - left * left);
    sprites.push_back({"blaze/fireball", siteOf(blast), size, burningOut(left), true});
    sprites.push_back({"glow", siteOf(blast), 2 * size, asLight(kFlash, left)});
}

/// She draws a circle round the place of the skull, and embers spiral into it.
void addWitch(Sprites& floor, Sprites& sprites, const Entity& witch, const DrawContext& context) {
    constexpr int kFlames = 7;

    const float progress = progressOf(witch, context.time);
    const float drawn = ramp(progress, 0, 0.2F) * ramp(progress, 1, 0.9F);
    for (const Entity& body : context.all(Kind::Body)) {
        if (drawn == 0)
            break;
        Spot circle = siteOf(body);
        circle.angle = 0.8F * context.seconds;
        floor.push_back({"glow", circle, 13, paint(kSpell.dimmed(120), drawn)});
        floor.push_back({"blaze/runes", circle, 7, paint(kSpell.lightened().lightened(), drawn)});
        if (body.seat() != kNoSeat && context.scene().player(1)) // It says whose serpent will rise there.
            addNumber(sprites, body.seat() + 1, circle, 0, 2.4F,
                      paint(context.colourOf(body), drawn * ramp(progress, 0.5F, 0.4F)));
        const float radius = 3.2F * ramp(progress, 0.42F, 0.25F);
        for (int index = 0; index < kFlames && radius > 0; ++index) {
            circle.angle += 2 * std::numbers::pi_v<float> / kFlames;
            Spot spot = circle.offset(radius, 0);
            spot.angle = 0;
            const float lit = ramp(progress, 0.03F * index, 0.03F * index + 0.05F);
            sprites.push_back({"blaze/flame",
                               spot,
                               lit * (1.3F + 0.1F * context.sway(spot, 12)),
                               paint(kUntinted),
                               true,
                               {0, -0.4F}});
        }
    }
    const Spot site = siteOf(witch);
    Sprite& sprite = sprites.emplace_back(spriteOf(witch, site));
    sprite.nudge = {0, -0.5F + 0.08F * context.sway(site, 5)};
    sprite.solid.angle = spotOf(witch.place).angle;
}

/// The eye is jerked the more, the wider a blast is.
float shakeOf(const Entity& blast, const DrawContext& context) {
    constexpr float kMostShake = 0.03F;
    const float age = std::max(context.secondsSince(blast[Field::Since]), 0.0F);
    return context.reducesMotion ? 0
                                 : kMostShake * ramp(blast[Field::Value], 2, 20) * ramp(age, 0.6F, 0) *
                                       std::abs(std::sin(11 * age));
}

} // namespace

/// Buildings, their burning and their ruins, blasts, and the witch.
void drawTown(Drawing& drawing, const DrawContext& context) {
    // In seconds, and negative while a building is still seen to stand.
    const auto ageOfRuin = [&context](const Entity& building) {
        return isStanding(building) ? -1
                                    : context.secondsSince(context.frame.fires().arrival(
                                          context.scene(), building.place, building[Field::Since]));
    };
    for (const Entity& prop : context.all(Kind::Prop)) {
        if (prop.figure() == Figure::Witch)
            addWitch(drawing.floorSprites, drawing.sprites, prop, context);
        else if (isBuilding(prop) && ageOfRuin(prop) < 0)
            addStanding(drawing.sprites, prop, context);
        else if (isBuilding(prop))
            addRuin(drawing, prop, ageOfRuin(prop));
    }
    for (const Entity& prop : context.all(Kind::Prop)) {
        if (prop.figure() == Figure::Blast) {
            addBlast(drawing.sprites, prop, context);
            drawing.shake = std::max(drawing.shake, shakeOf(prop, context));
        } else if (isBuilding(prop) && ageOfRuin(prop) >= 0) {
            addBurning(drawing.sprites, prop, ageOfRuin(prop), context);
        }
    }
}

} // namespace coil
