#include "app/desktop/render/blaze/serpent_art.h"

#include "app/desktop/render/blaze/air_art.h"
#include "core/look/rhythm.h"
#include "core/look/temper.h"

#include <numbers>

namespace coil {
namespace {

constexpr float kQuarter = std::numbers::pi_v<float> / 2;

// Cells.
constexpr float kSkullSize = 2.7F;
constexpr float kHalfWidth = 1.15F;
constexpr float kParryingHalfWidth = 1.6F;
constexpr float kLeastSpan = 25;
constexpr float kMostSpan = 100;
constexpr float kLengthAtHalfSpan = 260;

/// The share by which a view widens after a blast, and for how many seconds.
constexpr float kMostAwe = 0.3F;
constexpr float kAweSeconds = 1.6F;

/// The shares of a summoning at which the skull begins to appear, and has appeared. Then the spine grows.
constexpr float kSkullComes = 0.35F;
constexpr float kSkullIsThere = 0.5F;

/// From 0 for a head alone towards 1 for an endless serpent.
float enormityOf(int vertebrae) {
    const float length = static_cast<float>(vertebrae) / kVertebraePerCell;
    return length / (length + kLengthAtHalfSpan);
}

/// From 0 to 1, and 1 when no witch is at work.
float summoning(const IndexedScene& scene, const Moment& moment) {
    for (const EntityId id : scene.all(Kind::Prop))
        if (const Entity& witch = scene.scene()[id];
            witch.figure() == Figure::Witch && witch[Field::Until] != 0)
            return progressOf(witch, moment.time);
    return 1;
}

/// Flames that stream back from the skull. `length` is in cells.
void addMane(Sprites& sprites, const Spot& head, const Moment& moment, float length) {
    static const Glyph flame("blaze/flame");
    for (const float side : {-1.0F, 1.0F, 0.0F}) {
        const float flicker = std::sin(moment.seconds * (13 + 3 * side) + 2 * side);
        const float size = length * (1 - 0.22F * std::abs(side)) * (1 + 0.09F * flicker);
        Spot spot = head.offset(0.3F, 0.3F * side);
        spot.angle += -kQuarter - 0.42F * side + 0.07F * flicker;
        sprites.push_back({.glyph = flame, .spot = spot, .size = size, .nudge = {0, -0.36F * size}});
    }
}

void addSkull(Sprites& floor, Sprites& sprites, const IndexedScene& indexed, const Entity& body,
              const Moment& moment, float scale) {
    static const Glyph skull("blaze/skull");
    static const Glyph eyes("blaze/skull_eyes");
    static const Glyph iceBlock("blaze/ice_block");
    static const Glyph fireRing("blaze/fire_ring");
    static const Glyph ring("ring");
    static const Glyph glow("glow");

    const Scene& scene = indexed.scene();
    const Spot head = headSpot(scene.surface(), body, moment.time);
    const Temper temper = body.isDying() ? Temper::Frozen : temperOf(indexed, body);
    const Rgb flames = flamesOf(indexed, body);
    const Entity* player = scene.player(body.seat());

    floor.push_back({glow, head, 12 * scale, paint(flames, 0.85F) * Tint(1, 1, 1, 0.5F)});
    if (temper != Temper::Frozen)
        addMane(sprites, head, moment, scale * (temper == Temper::Charging ? 5.2F : 2.9F));
    sprites.push_back({skull, head, kSkullSize * scale});
    sprites.push_back({eyes, head, kSkullSize * scale, paint(flames.lightened())});

    Spot whirl = head;
    whirl.angle = -9 * moment.seconds;
    if (temper == Temper::Frozen)
        sprites.push_back({iceBlock, head, 3.6F * scale});
    else if (temper == Temper::Parrying)
        sprites.push_back({fireRing, whirl, 5 * scale});
    else if (player && scene.tick() < (*player)[Field::SafeUntil])
        sprites.push_back(
            {ring, head, scale * (4 + 0.25F * moment.sway(Spot{}, 9)), paint(kUntinted, 0.85F)});
}

} // namespace

void addSpines(std::vector<Bone>& bones, const IndexedScene& indexed, const Moment& moment) {
    const Scene& scene = indexed.scene();
    for (const Figure figure : {Figure::BrokenTail, Figure::Serpent}) {
        for (const EntityId id : indexed.all(Kind::Body)) {
            const Entity& body = scene[id];
            if (body.figure() != figure || body.trail.empty())
                continue;
            Reach reach = reachOf(body, moment.time);
            SpineLook look{paint(flamesOf(indexed, body)), kHalfWidth};
            if (figure == Figure::BrokenTail) {
                look.flames.setW(std::sqrt(1 - progressOf(body, moment.time)));
            } else {
                reach.tail =
                    std::lerp(reach.head, reach.tail, ramp(summoning(indexed, moment), kSkullIsThere, 0.9F));
                look.halfWidth =
                    temperOf(indexed, body) == Temper::Parrying ? kParryingHalfWidth : kHalfWidth;
            }
            addSpine(bones, scene.surface(), body, reach, look);
        }
    }
}

void addSkulls(Sprites& floor, Sprites& sprites, const IndexedScene& indexed, const Moment& moment) {
    for (const EntityId id : indexed.all(Kind::Body)) {
        const Entity& body = indexed.scene()[id];
        if (body.figure() != Figure::Serpent || body.trail.empty())
            continue;
        const float summoned = summoning(indexed, moment);
        if (summoned == 1)
            addEmbers(sprites, body, flamesOf(indexed, body), moment);
        // The skull grows as the camera pulls back, so that the eye still finds it.
        if (const float risen = ramp(summoned, kSkullComes, kSkullIsThere); risen > 0)
            addSkull(floor, sprites, indexed, body, moment,
                     risen * (2 - risen) * (1 + 0.6F * enormityOf(body.trail.size())));
    }
}

float spanOfSerpent(const IndexedScene& indexed, const Entity& serpent, const Moment& moment) {
    const Scene& scene = indexed.scene();
    int vertebrae = 0;
    for (const EntityId id : indexed.all(Kind::Body))
        vertebrae += scene[id].seat() == serpent.seat() ? scene[id].trail.size() : 0;
    const float span = std::lerp(kLeastSpan, kMostSpan, enormityOf(vertebrae));
    float awe = 0;
    for (const EntityId id : indexed.all(Kind::Prop))
        if (const Entity& blast = scene[id]; blast.figure() == Figure::Blast && !moment.isCalm &&
                                             moment.secondsSince(blast[Field::Since]) < kAweSeconds)
            awe = std::max(awe, ramp(blast[Field::Value] / span, 0.25F, 0.5F));
    return span * (1 + kMostAwe * awe);
}

} // namespace coil
