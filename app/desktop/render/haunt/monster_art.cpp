#include "app/desktop/render/haunt/monster_art.h"

#include <algorithm>
#include <numbers>

namespace coil {
namespace {

constexpr Rgb kAngry{255, 60, 50};
constexpr float kGlimpsed = 0.35F;
constexpr float kLift = -0.18F; // cells

struct MonsterLook {
    Glyph body;
    Glyph eyes;
    Glyph alertEyes;
    float size;  ///< Cells.
    float hover; ///< Cells that it drifts up and down.
    float gait;  ///< Radians that it rocks in each step.
};

const MonsterLook& lookOf(const Entity& monster) {
    static const MonsterLook ghost{
        Glyph("haunt/ghost"), Glyph("haunt/ghost_eyes"), Glyph("haunt/ghost_glare"), 1.6F, 0.08F, 0.03F};
    static const MonsterLook runner{
        Glyph("haunt/runner"), Glyph("haunt/runner_eyes"), Glyph("haunt/runner_eyes"), 1.8F, 0, 0.16F};
    static const MonsterLook glower{
        Glyph("haunt/glower"), Glyph("haunt/glower_eyes"), Glyph("haunt/glower_glare"), 1.7F, 0.015F, 0.08F};
    static const MonsterLook hound{
        Glyph("haunt/hound"), Glyph("haunt/hound_eyes"), Glyph("haunt/hound_eyes"), 1.65F, 0, 0.09F};
    static const MonsterLook howling{
        Glyph("haunt/hound_howling"), hound.eyes, Glyph("haunt/hound_howl"), 1.65F, 0, 0};
    switch (monster.figure()) {
    case Figure::Runner: return runner;
    case Figure::Glower: return glower;
    case Figure::Hound: return monster.as<Mood>(Field::State) == Mood::Howling ? howling : hound;
    default: return ghost;
    }
}

void addMonster(Sprites& sprites, const Entity& monster, const Spot& spot, float clarity,
                const Moment& moment) {
    static const Glyph shadow("haunt/shadow");
    static const Glyph glow("glow");

    const MonsterLook& look = lookOf(monster);
    const bool isAlert = isAlerted(monster);
    const double travelled = monster.trail.empty() ? 0 : reachOf(monster, moment.time).head;
    const auto rock = static_cast<float>(look.gait * std::sin(std::numbers::pi * travelled));
    const QVector2D lift(0, kLift + look.hover * moment.sway({}, 2.6F));
    if (clarity > 0) {
        sprites.push_back({shadow, spot.turnedTo(0), look.size, paint(kUntinted, clarity), true, {0, kLift}});
        sprites.push_back({look.body, spot.turnedTo(rock), look.size, paint(kUntinted, clarity), true, lift});
    }
    if (showsInTheDark(monster))
        sprites.push_back({glow, spot.turnedTo(0), 2.4F,
                           isAlert ? shine(kAngry, 0.3F) : shine(colourOf(monster), 0.14F), true, lift});
    sprites.push_back({isAlert ? look.alertEyes : look.eyes, spot.offset(0.055F, 0).turnedTo(rock), look.size,
                       paint(kUntinted, showsInTheDark(monster) ? 1 : clarity), true, lift});
    if (isAlert)
        addMoodMark(sprites, monster, spot, moment);
}

} // namespace

void addMonsters(Sprites& sprites, const IndexedScene& indexed, const Lamplight& light,
                 const Moment& moment) {
    for (const EntityId id : indexed.all(Kind::Monster)) {
        const Entity& monster = indexed.scene()[id];
        const Spot spot = spotOfMonster(indexed.scene().surface(), monster, moment);
        // Sight may pass through a slit that is too thin for light to show in.
        const bool isInSight =
            moment.lighting->brightnessAt(indexed.scene().surface().cellAt(monster.place)) > 0;
        if (const float clarity = std::max(light.clarityAt(spot), isInSight ? kGlimpsed : 0);
            clarity > 0 || showsInTheDark(monster))
            addMonster(sprites, monster, spot, clarity, moment);
    }
}

Spot spotOfMonster(const Surface& surface, const Entity& monster, const Moment& moment) {
    return monster.trail.empty() ? spotOf(monster.place) : headSpot(surface, monster, moment.time);
}

void addMoodMark(Sprites& sprites, const Entity& monster, const Spot& spot, const Moment& moment) {
    // In the order of Mood.
    static const std::array marks{Glyph("haunt/mark_resting"), Glyph("haunt/mark_wandering"),
                                  Glyph("haunt/mark_chasing"), Glyph("haunt/mark_searching"),
                                  Glyph("haunt/mark_howling"), Glyph("haunt/mark_returning")};
    const float throb = isAlerted(monster) ? 0.07F * moment.sway({}, 11) : 0;
    sprites.push_back({marks[static_cast<unsigned>(monster[Field::State]) % marks.size()],
                       spot.turnedTo(0),
                       0.85F + throb,
                       paint(kUntinted),
                       true,
                       {0, -1.45F}});
}

} // namespace coil
