#include "app/desktop/render/figures/crowding.h"
#include "app/desktop/render/layers.h"

namespace coil {
namespace {

/// By this many cells, a head swells while it swallows.
constexpr float kSwallowing = 0.14F;

void addBeads(Sprites& sprites, const Entity& body, const DrawContext& context) {
    const FigureLook& look = lookOf(body);
    const Sprite bead{look.bead, {}, 0.7F * look.size, paint(context.litColourOf(body))};
    const BodyExtent extent = extentOf(body, context.time);
    for (auto behind = static_cast<int>((extent.head - extent.tail) / look.nodesPerCell); behind > 0;
         --behind) {
        const Spot spot = spotAlong(context.surface(), body, extent.head - behind * look.nodesPerCell);
        if (context.frame.lighting().shows(body, context.surface().cellAt(placeOf(spot))))
            sprites.emplace_back(bead).spot = spot;
    }
}

void addHead(Sprites& sprites, const Entity& body, bool hasBurst, const DrawContext& context) {
    const FigureLook& look = lookOf(body);
    const Spot spot = headSpot(context.surface(), body, context.time);
    const Rgb colour = context.litColourOf(body);
    const bool isRibbon = look.shape == BodyShape::Ribbon;
    const float size = look.size + (body.trail.head().fed && !body.isDying() && !isRibbon ? kSwallowing : 0);
    if (context.scene().stage().as<Theme>(Field::Theme) != Theme::Lawn && !body.isDying())
        sprites.push_back({"glow", spot, 3.2F, asLight(context.colourOf(body), 0.4F)});
    if (const float flick = 12 * std::sin(2.1F * context.seconds + 2 * body.seat()) - 11;
        flick > 0 && !body.isDying() && !look.tongue.empty())
        sprites.push_back(Sprite{look.tongue, spot.offset(0.3F + 0.42F * flick, 0), 0.8F}.shownAs(
            {.model = Model::Tongue, .angle = spot.angle}));
    const std::size_t first = sprites.size();
    sprites.push_back({look.sprite, spot, size, paint(isRibbon ? colour.lightened() : colour)});
    if (!look.eyes.empty())
        sprites.push_back({look.eyesWhen(body.isDying()), spot, size});
    const Model model = body.isDying() && !look.startledEyes.empty() ? Model::DeadHead : look.model;
    standFor(sprites, first, {hasBurst ? Model::Omitted : model, colour, size / look.size, spot.angle});
}

/// Its badge above the head, and a ring that closes in over its last seconds.
void addPower(Sprites& sprites, const Entity& body, const Spot& spot, const DrawContext& context) {
    const Entity power = powerOf(body);
    const float left = std::clamp(-context.secondsSince(body[Field::ActiveUntil]), 0.0F, 2.0F);
    sprites.push_back({"glow", spot, 4, asLight(colourOf(power), 0.5F)});
    sprites.push_back({"ring", spot, 1.3F + 0.8F * left, paint(colourOf(power).lightened(), 0.9F)});
    sprites.emplace_back(spriteOf(power, spot, paint(kUntinted), 1 / lookOf(power).size).shownAs({}))
        .nudge = {0, -1.4F};
}

/// Its letter and shape tell teams apart without colour.
void addTeamBadge(Sprites& sprites, const Entity& body, const Spot& spot) {
    static const std::array<SpriteImage, kMaxTeams> badges{"teams/a", "teams/b", "teams/c", "teams/d"};
    const float size = hasShape(body, BodyShape::Tube) ? 0.9F : 1.5F;
    sprites.push_back(
        {badges[body[Field::Team] - 1], spot.turnedTo(0), size, paint(kUntinted), true, {0, 1.1F * size}, 1});
}

void addSeatRing(Sprites& sprites, const Entity& body, const DrawContext& context) {
    const Scene& scene = context.scene();
    const Entity* player = body.seat() == kNoSeat ? nullptr : scene.player(body.seat());
    if (!player || body.isDying() || (hasShape(body, BodyShape::Spine) && !scene.player(1)))
        return;
    const Spot spot = headSpot(scene.surface(), body, context.time);
    const Rgb colour = context.colourOf(body).lightened();
    if (const double age = context.time - body[Field::PulseAt];
        body[Field::PulseAt] != 0 && age < kPulseTicks) {
        const auto spread = static_cast<float>(std::fmod(std::max(age, 0.0), kBlinkTicks) / kBlinkTicks);
        sprites.push_back({"ring", spot, 2 + 5 * spread, paint(colour, 1 - spread)});
    }
    if (body[Field::Team] != kNoTeam)
        addTeamBadge(sprites, body, spot);
    if (body[Field::Power] != 0)
        return addPower(sprites, body, spot, context);
    // A shield that closes in as its time runs out.
    if (const float left = -context.secondsSince(body[Field::SafeUntil]);
        left > 0 && body[Field::SafeUntil] != 0)
        sprites.push_back({"ring", spot, 1.5F + std::min(left, 2.0F), paint({150, 220, 255}, 0.8F)});
    else if (player->as<Control>(Field::State) != Control::Bot &&
             (context.marksPeople || body.movedAt == 0)) {
        // In a crowd, the numbers stand round it in place of the rings.
        const QVector2D outwards = crowdingOf(body, context).shift.normalized();
        if (outwards.isNull())
            sprites.push_back({"ring", spot, 2.5F + 0.2F * context.sway(spot, 6), paint(colour)});
        if (scene.player(1))
            addNumber(sprites, body.seat() + 1, {spot.face, spot.at + 1.85F * outwards},
                      outwards.isNull() ? 1.85F : 0, 1.15F, paint(colour));
    }
}

} // namespace

/// Tubes, ribbons and spines are no sprites, and are drawn elsewhere.
void drawBodies(Drawing& drawing, const DrawContext& context) {
    for (const Entity& body : context.all(Kind::Body))
        if (hasShape(body, BodyShape::Beads) && !lookOf(body).hasOwnLayer && !body.trail.empty())
            addBeads(drawing.sprites, body, context);
    context.forEachHead([&](const Entity& body) {
        if (!hasShape(body, BodyShape::Spine) && !lookOf(body).hasOwnLayer)
            addHead(drawing.sprites, body, drawing.debris.hasBurst(context.idOf(body)), context);
    });
}

void drawSeatRings(Drawing& drawing, const DrawContext& context) {
    for (const Entity& body : context.all(Kind::Body))
        addSeatRing(drawing.sprites, body, context);
}

} // namespace coil
