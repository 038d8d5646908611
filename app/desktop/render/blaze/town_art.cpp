#include "app/desktop/render/blaze/town_art.h"

#include "core/frame/rhythm.h"
#include "core/scene/building.h"

#include <numbers>

namespace coil {
namespace {

constexpr Rgb kSmoke{44, 40, 52};
constexpr Rgb kFlash{255, 226, 150};
constexpr Rgb kSpell{150, 60, 255};

/// A building's picture has room round its footprint for eaves and lamplight.
constexpr float kPictureSides = 1.36F;

// Seconds from a building's fall.
constexpr float kFireballEnds = 0.55F;
constexpr float kFlamesEnd = 5;
constexpr float kSmokeEnds = 8;

constexpr int kCellsPerFlake = 40;
constexpr int kMostFlakes = 500;

/// Evenly scattered from 0 to 1 over the whole numbers. Each axis, 0 or 1, scatters differently.
float scattered(int index, int axis) {
    const double position = index * (axis == 0 ? 0.7548776662 : 0.5698402910);
    return static_cast<float>(position - std::floor(position));
}

/// With no angle, so that an upright sprite stands straight.
Spot siteOf(const Entity& entity) {
    Spot spot = spotOf(entity.place);
    spot.angle = 0;
    return spot;
}

/// `age` is in seconds.
void addBurning(Sprites& sprites, const Spot& site, float size, float age, const Moment& moment) {
    static const Glyph puff("blaze/puff");
    static const Glyph flame("blaze/flame");
    static const Glyph fireball("blaze/fireball");

    const float smoking = ramp(age, 0.3F, 1) * ramp(age, kSmokeEnds, kFlamesEnd);
    for (int index = 0; index < 2 && smoking > 0 && !moment.isCalm; ++index) {
        const float risen = std::fmod(0.45F * age + 0.5F * index, 1.0F);
        sprites.push_back({puff, site, size * (0.35F + 0.45F * risen),
                           paint(kSmoke, 2 * smoking * risen * (1 - risen)), true,
                           QVector2D(0.25F * risen, -0.1F - 0.75F * risen) * size});
    }
    const float burning = ramp(age, kFlamesEnd, 1.5F);
    for (const float side : {-1.0F, 1.0F, 0.0F}) {
        const float height =
            size * burning * (0.62F - 0.2F * std::abs(side)) * (1 + 0.12F * moment.sway(site, 12 + 2 * side));
        if (height > 0)
            sprites.push_back({flame,
                               site,
                               height,
                               paint(kUntinted),
                               true,
                               {0.2F * side * size, 0.28F * size - 0.45F * height}});
    }
    if (const float left = ramp(age, kFireballEnds, 0); left > 0 && !moment.isCalm)
        sprites.push_back({fireball, site, size * (1.9F - 1.2F * left * left * left),
                           paint(kUntinted, std::min(2 * left, 1.0F))});
}

void addBuilding(Sprites& floor, Sprites& sprites, const Entity& building, float age, const Moment& moment) {
    static const std::array<std::array<Glyph, 3>, 2> looks{
        {{Glyph("blaze/cottage"), Glyph("blaze/chalet"), Glyph("blaze/timber_ruin")},
         {Glyph("blaze/keep"), Glyph("blaze/tower"), Glyph("blaze/stone_ruin")}}};
    static const Glyph scorch("blaze/scorch");

    const std::array<Glyph, 3>& look = looks[building.figure() == Figure::StoneBuilding];
    const Spot site = siteOf(building);
    const float size = kPictureSides * sideOf(building);
    if (isStanding(building) || age < 0) {
        const int style = scattered(qRound(site.at.x()), 0) + scattered(qRound(site.at.y()), 1) > 1;
        sprites.push_back({look[style], site, size, paint(kUntinted), true});
        return;
    }
    floor.push_back({scorch, {site.face, site.at, site.at.x() + site.at.y()}, 1.55F * size});
    floor.push_back({look.back(), site, size, paint(kUntinted), true});
    addBurning(sprites, site, size, age, moment);
}

void addBlast(Sprites& sprites, const Entity& blast, const Moment& moment) {
    static const Glyph glow("glow");
    static const Glyph fireball("blaze/fireball");

    const float left = ramp(moment.secondsSince(blast[Field::Since]), 0.45F, 0);
    if (left == 0 || moment.isCalm)
        return;
    const float size = std::clamp(0.6F * blast[Field::Value], 1.5F, 12.0F) * (1.2F - left * left);
    sprites.push_back({fireball, siteOf(blast), size, paint(kUntinted, left)});
    sprites.push_back({glow, siteOf(blast), 2 * size, shine(kFlash, left)});
}

/// She draws a circle round the place of the skull, and embers spiral into it.
void addWitch(Sprites& floor, Sprites& sprites, const IndexedScene& scene, const Entity& witch,
              const Moment& moment) {
    static const Glyph figure("blaze/witch");
    static const Glyph runes("blaze/runes");
    static const Glyph flame("blaze/flame");
    static const Glyph glow("glow");
    constexpr int kFlames = 7;

    const float progress = progressOf(witch, moment.time);
    const float drawn = ramp(progress, 0, 0.2F) * ramp(progress, 1, 0.9F);
    for (const EntityId id : scene.all(Kind::Body)) {
        Spot circle = siteOf(scene.scene()[id]);
        circle.angle = 0.8F * moment.seconds;
        floor.push_back({glow, circle, 13, paint(kSpell.dimmed(120), drawn)});
        floor.push_back({runes, circle, 7, paint(kSpell.lightened().lightened(), drawn)});
        const float radius = 3.2F * ramp(progress, 0.42F, 0.25F);
        for (int index = 0; index < kFlames && radius > 0; ++index) {
            circle.angle += 2 * std::numbers::pi_v<float> / kFlames;
            Spot spot = circle.offset(radius, 0);
            spot.angle = 0;
            const float lit = ramp(progress, 0.03F * index, 0.03F * index + 0.05F);
            sprites.push_back({flame,
                               spot,
                               lit * (1.3F + 0.1F * moment.sway(spot, 12)),
                               paint(kUntinted),
                               true,
                               {0, -0.4F}});
        }
    }
    const Spot site = siteOf(witch);
    sprites.push_back(
        {figure, site, 3.4F, paint(kUntinted), true, {0, -0.5F + 0.08F * moment.sway(site, 5)}});
}

} // namespace

void addTown(Sprites& floor, Sprites& sprites, const IndexedScene& indexed, const Fires& fires,
             const Moment& moment) {
    const Scene& scene = indexed.scene();
    for (const EntityId id : indexed.all(Kind::Prop)) {
        const Entity& prop = scene[id];
        if (isBuilding(prop))
            addBuilding(floor, sprites, prop,
                        moment.secondsSince(fires.arrival(scene, prop.place, prop[Field::Since])), moment);
        else if (prop.figure() == Figure::Blast)
            addBlast(sprites, prop, moment);
        else if (prop.figure() == Figure::Witch)
            addWitch(floor, sprites, indexed, prop, moment);
    }
}

void addSnowfall(Sprites& sprites, const Surface& surface, const Moment& moment) {
    static const Glyph flake("blaze/puff");

    const QVector2D faceSize(surface.faceWidth(), surface.faceHeight());
    const int count = moment.isCalm ? 0 : std::min(surface.cellCount() / kCellsPerFlake, kMostFlakes);
    for (int index = 0; index < count; ++index) {
        const float nearness = 0.6F + 0.1F * (index % 5);
        const QVector2D fallen = QVector2D(0.9F, 2.2F) * nearness * moment.seconds +
                                 QVector2D(0.4F * std::sin(moment.seconds + index), 0);
        Spot spot{index % surface.faceCount(), {}};
        for (const int axis : {0, 1})
            spot.at[axis] =
                std::fmod((1 + scattered(index, axis)) * faceSize[axis] + fallen[axis], faceSize[axis]);
        sprites.push_back({flake, spot, 0.3F * nearness, paint(kUntinted, 0.8F)});
    }
}

float joltOf(const IndexedScene& indexed, const Moment& moment) {
    constexpr float kMostJolt = 0.03F;
    float jolt = 0;
    for (const EntityId id : indexed.all(Kind::Prop)) {
        if (const Entity& blast = indexed.scene()[id]; blast.figure() == Figure::Blast && !moment.isCalm) {
            const float age = std::max(moment.secondsSince(blast[Field::Since]), 0.0F);
            jolt = std::max(jolt, kMostJolt * ramp(blast[Field::Value], 2, 20) * ramp(age, 0.6F, 0) *
                                      std::abs(std::sin(11 * age)));
        }
    }
    return jolt;
}

} // namespace coil
