#include "app/desktop/render/haunt/monsters.h"

#include "app/desktop/render/layers.h"

#include <numbers>

namespace coil {
namespace {

constexpr Rgb kAngry{255, 60, 50};
constexpr Rgb kWatchedFloor{255, 70, 125};
constexpr float kGlimpsed = 0.35F;
constexpr float kLift = -0.18F; // cells

/// A hound sits down to howl.
const FigureLook& poseOf(const Entity& monster) {
    static constexpr FigureLook kHowling{
        .sprite = "haunt/hound_howling", .size = 1.65F, .eyes = "haunt/hound_howl"};
    const bool howls =
        monster.figure() == Figure::Hound && monster.as<MonsterState>(Field::State) == MonsterState::Howling;
    return howls ? kHowling : lookOf(monster);
}

void addMonster(Sprites& sprites, const Entity& monster, const Spot& spot, float visibility,
                const DrawContext& context) {
    const FigureLook& look = poseOf(monster);
    const bool isAlert = isAlerted(monster);
    const double travelled = monster.trail.empty() ? 0 : extentOf(monster, context.time).head;
    const auto rock = static_cast<float>(look.rock * std::sin(std::numbers::pi * travelled));
    const QVector2D lift(0, kLift + look.hover * context.sway({}, 2.6F));
    const Solid solid{lookOf(monster).model,       colourOf(monster), 1, spot.angle + 2 * rock, 1, visibility,
                      Solid::GivesWay::ByShrinking};
    const bool isModelled = visibility > 0 && solid.model != Model::Token;
    if (visibility > 0) {
        const std::size_t first = sprites.size();
        sprites.push_back(
            {"haunt/shadow", spot.turnedTo(0), look.size, paint(kUntinted, visibility), true, {0, kLift}});
        Sprite body{look.sprite, spot.turnedTo(rock), look.size, paint(kUntinted, visibility), true, lift};
        if (monster[Field::Tint] != 0) { // Multiplying alone would leave dark art nearly black.
            body.tint = paint(colourOf(monster), visibility);
            sprites.push_back(body);
            body.tint = asLight(colourOf(monster), 0.6F * visibility);
        }
        sprites.push_back(body);
        if (isModelled)
            standFor(sprites, first, solid, look.hover * (1 + context.sway({}, 2.6F)));
    }
    if (showsInTheDark(monster))
        sprites.push_back({"glow", spot.turnedTo(0), 2.4F,
                           isAlert ? asLight(kAngry, 0.3F) : asLight(colourOf(monster), 0.14F), true, lift});
    if (!look.eyes.empty())
        sprites.push_back(Sprite{look.eyesWhen(isAlert), spot.offset(0.055F, 0).turnedTo(rock), look.size,
                                 paint(kUntinted, showsInTheDark(monster) ? 1 : visibility), true, lift}
                              .shownAs({isModelled ? Model::Omitted : Model::Sprite}));
    if (isAlert)
        addMoodMark(sprites, monster, spot, context);
}

} // namespace

/// Each cell that a monster would notice a head on, as far as it is lit.
void drawCones(Drawing& drawing, const DrawContext& context) {
    static const SpriteImage block("block");
    for (const auto& [id, gaze] : context.frame.sight().gazes())
        for (const auto& [cell, squaredDistance] : gaze.cells)
            if (context.frame.lighting().brightnessAt(cell) > 0) {
                const float far = std::sqrt(static_cast<float>(squaredDistance)) /
                                  static_cast<float>(std::max(gaze.range, 1));
                drawing.sprites.push_back({block, spotOf(context.surface().placeOf({cell})), 1.02F,
                                           paint(kWatchedFloor, 0.62F - 0.2F * far)});
            }
}

/// A monster shows as clearly as it is lit. Its mark, and eyes that glow, show in the dark too.
void drawMonsters(Drawing& drawing, const DrawContext& context) {
    for (const Entity& monster : context.all(Kind::Monster)) {
        const Spot spot = spotOfMonster(monster, context);
        // Sight may pass through a slit that is too thin for light to show in.
        const bool isInSight =
            context.frame.lighting().brightnessAt(context.surface().cellAt(monster.place)) > 0;
        if (const float visibility = std::max(drawing.light.visibilityAt(spot), isInSight ? kGlimpsed : 0);
            visibility > 0 || showsInTheDark(monster))
            addMonster(drawing.sprites, monster, spot, visibility, context);
    }
}

Spot spotOfMonster(const Entity& monster, const DrawContext& context) {
    return monster.trail.empty() ? spotOf(monster.place) : headSpot(context.surface(), monster, context.time);
}

void addMoodMark(Sprites& sprites, const Entity& monster, const Spot& spot, const DrawContext& context) {
    // In the order of MonsterState.
    constexpr std::array kMarks{"haunt/mark_resting",   "haunt/mark_wandering", "haunt/mark_chasing",
                                "haunt/mark_searching", "haunt/mark_howling",   "haunt/mark_returning"};
    const float throb = isAlerted(monster) ? 0.07F * context.sway({}, 11) : 0;
    sprites.push_back({kMarks[static_cast<unsigned>(monster[Field::State]) % kMarks.size()],
                       spot.turnedTo(0),
                       0.85F + throb,
                       paint(kUntinted),
                       true,
                       {0, -1.45F}});
}

} // namespace coil
