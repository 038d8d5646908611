#include "core/frame/layers.h"
#include "core/scene/discs.h"

namespace coil {
namespace {

constexpr Rgb kAsh{24, 24, 24};
constexpr Rgb kAlert{255, 0, 0};

// Brightness in 255ths.
constexpr int kBodyLevel = 190;
constexpr int kBandLevel = 95;
constexpr int kPropLevel = 130;
constexpr int kSpentLevel = 40;

/// Each pattern dims its own nodes, so that snakes differ by more than colour. One bit a node.
constexpr std::array<std::uint16_t, kMaxSeats + 1> kBands{0b000000000000, 0b010101010101, 0b001001001001,
                                                          0b001100110011, 0b000100010001, 0b000111000111,
                                                          0b000101000101, 0b011011011011, 0b011101110111};
/// A team's bodies all have as many dim dots in a group as its number.
constexpr std::array<std::uint16_t, kMaxTeams> kTeamBands{0b000001000001, 0b000101000101, 0b000000010101,
                                                          0b000001010101};
constexpr int kBandPeriod = 12;

/// An item's light changes only on the beat.
constexpr Tick kBeatTicks = ticksIn(300);

/// Food twinkles, which tells it from a snake's head of the same colour. Food that runs out also fades.
int levelOfItem(const Entity& item, Tick now) {
    const Tick beat = now / kBeatTicks;
    const bool dips = lookOf(item).dips >> (beat & 7) & 1;
    if (item[Field::Until] == 0)
        return dips ? kBodyLevel : 255;
    const Tick lifetime = item[Field::Until] - item[Field::Since];
    const std::int64_t left = std::min(std::max(item[Field::Until] - beat * kBeatTicks, 0), lifetime);
    return static_cast<int>(kSpentLevel + (255 - kSpentLevel) * left / lifetime) / (dips ? 2 : 1);
}

/// Bands lie still: if they moved with the body, each LED would flicker.
bool isBanded(const Entity& body, Trail::Serial serial) {
    const FigureLook& look = lookOf(body);
    const auto cellsLaid =
        static_cast<std::uint64_t>(look.nodesPerCell == 1 ? serial : serial / look.nodesPerCell);
    if (const int team = body[Field::Team]; team != kNoTeam)
        return kTeamBands[team - 1] >> cellsLaid % kBandPeriod & 1;
    // No ribbon is plain: the first seat's has a band for each tenth block.
    const int pattern = patternOf(body.seat()) + (look.shape == BodyShape::Ribbon);
    return kBands[pattern % kBands.size()] >> cellsLaid % kBandPeriod & 1;
}

int priorityOf(const Entity& entity) {
    if (entity.kind == Kind::Monster)
        return showsInTheDark(entity) ? 5 : 4;
    if (entity.kind == Kind::Body)
        return entity.isDying() ? 2 : 3;
    return entity.kind == Kind::Item ? 1 : 0;
}

Rgb pixelOfNode(const Entity& body, Rgb colour, Trail::Serial serial, Tick now) {
    switch (highlightOf(body, now)) {
    case Highlight::White: return kUntinted;
    case Highlight::Dark: return kAsh;
    case Highlight::Bright: return colour.lightened();
    case Highlight::Plain: break;
    }
    if (body[Field::HiddenAt] != 0)
        return colour.dimmed(kBandLevel);
    if (serial == body.trail.headSerial() && !body.isDying())
        return body[Field::Power] != 0 ? colourOf(powerOf(body)) : colour.lightened();
    if (hasShape(body, BodyShape::Trail) && body[Field::Value] < kTrailRadius)
        colour = colour.dimmed(kPropLevel);
    return colour.dimmed(isBanded(body, serial) ? kBandLevel : kBodyLevel);
}

/// Each monster has a rhythm as well as a colour, and one that has seen its prey blinks red.
Rgb pixelOfMonster(const Entity& monster, Rgb colour, Tick now) {
    if (isAlerted(monster))
        return beatAt(now) % 2 == 0 ? kAlert : colour;
    return colour.dimmed((lookOf(monster).dips >> beatAt(now) & 1) != 0 ? 140 : 255);
}

} // namespace

TopMark topMarkAt(const IndexedScene& scene, const Lighting& lighting, Cell cell) {
    const auto rank = [&scene](IndexedScene::Mark mark) {
        return std::tuple{priorityOf(scene.scene()[mark.id]), mark.id, mark.serial};
    };
    TopMark top;
    scene.forEachMark(cell, [&](IndexedScene::Mark mark) {
        const Entity& entity = scene.scene()[mark.id];
        if (!lookOf(entity).takesCell || !lighting.shows(entity, cell))
            return;
        if (!top || rank(mark) > rank(*top))
            top = mark;
    });
    return top;
}

void MarkLayer::update(const PixelContext& context, std::vector<Cell>& changed) {
    const Scene& scene = context.scene;
    const Tick now = scene.tick();
    const auto redraw = [&](Place place) { changed.push_back(scene.surface().cellAt(place)); };
    for (const EntityId id : context.indexed.all(Kind::Body))
        if (const Entity& body = scene[id];
            highlightOf(body, now) != highlightOf(body, context.drawnAt) && !hasShape(body, BodyShape::Spine))
            for (auto serial = body.trail.tailSerial(); serial <= body.trail.headSerial(); ++serial)
                redraw(body.trail.at(serial).place);
    if (now / kBeatTicks != context.drawnAt / kBeatTicks)
        for (const EntityId id : context.indexed.all(Kind::Item))
            redraw(scene[id].place);
    if (beatAt(now) != beatAt(context.drawnAt))
        for (const EntityId id : context.indexed.all(Kind::Monster))
            redraw(scene[id].place);
    for (const EntityId id : context.indexed.all(Kind::Prop))
        if (const auto led = lookOf(scene[id]).led;
            led && led(scene[id], now) != led(scene[id], context.drawnAt))
            redraw(scene[id].place);
}

bool MarkLayer::draw(const PixelContext& context, Cell cell, const TopMark& mark, Rgb& pixel) {
    if (!mark)
        return false;
    const Entity& entity = context.scene[mark->id];
    const Rgb colour = colourOf(entity, context.seats);
    const Tick now = context.scene.tick();
    if (entity.kind == Kind::Body)
        pixel = pixelOfNode(entity, colour, mark->serial, now);
    else if (entity.kind == Kind::Item)
        pixel = colour.dimmed(levelOfItem(entity, now));
    else if (entity.kind == Kind::Monster)
        pixel =
            pixelOfMonster(entity, colour.dimmed(context.lighting.brightnessAt(cell) > 0 ? 255 : 110), now);
    else
        pixel = lookOf(entity).led ? lookOf(entity).led(entity, now) : colour.dimmed(kPropLevel);
    return true;
}

} // namespace coil
