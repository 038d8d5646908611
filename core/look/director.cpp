#include "core/look/director.h"

#include "core/look/figures.h"
#include "core/scene/memory.h"
#include "core/surface/free_travel.h"

namespace coil {
namespace {

/// Another seat must be this much more promising. The margin shrinks to nothing over a long, dull shot.
constexpr int kMarginToCut = 45;
constexpr Tick kLongShot = ticksIn(20'000);
/// Cells within which another figure matters.
constexpr int kNearby = 8;
/// A head with this many free cells before it is not shut in.
constexpr int kRoomy = 40;

/// From 100 at no distance to 0 at kNearby.
int nearnessOf(const Surface& surface, Place from, Place to) {
    constexpr int kReach = kNearby * kUnitsPerCell;
    return areWithin(surface, from, to, kReach) ? 100 - 100 * lengthOf(wayBetween(surface, from, to)) / kReach
                                                : 0;
}

bool isInTheWay(const IndexedScene& indexed, Cell cell) {
    if (cell == kNoCell || !isWalkable(indexed.scene().tiles()[cell]))
        return true;
    bool hasBody = false;
    indexed.forEachMark(cell, [&](IndexedScene::Mark mark) {
        const Entity& entity = indexed.scene()[mark.id];
        hasBody |= entity.kind == Kind::Body && !entity.isDying();
    });
    return hasBody;
}

/// How few free cells lie within reach of a head, or within a few steps of it.
int tightnessOf(const IndexedScene& indexed, const Entity& body) {
    const Surface& surface = indexed.scene().surface();
    std::vector<Cell> reached{surface.cellAt(body.place)};
    int blocked = 0;
    for (std::size_t next = 0; next < reached.size() && std::ssize(reached) <= kRoomy; ++next) {
        for (const Heading heading : kHeadings) {
            const Cell cell = surface.step({reached[next], heading}).cell;
            if (isInTheWay(indexed, cell))
                ++blocked;
            else if (std::ranges::find(reached, cell) == reached.end())
                reached.push_back(cell);
        }
    }
    return std::ssize(reached) <= kRoomy ? 200 : blocked;
}

/// A serpent whose head is bound for its own body is about to close a loop.
int loopAheadOf(const Surface& surface, const Entity& serpent) {
    constexpr int kShortestLoop = 2 * kNearby * kVertebraePerCell;
    constexpr int kSamples = 64;
    const Trail& trail = serpent.trail;
    int nearest = 0;
    for (auto serial = trail.tailSerial(); serial < trail.headSerial() - kShortestLoop;
         serial += 1 + trail.size() / kSamples)
        nearest = std::max(nearest, nearnessOf(surface, serpent.place, trail.at(serial).place));
    return nearest;
}

} // namespace

int suspenseOf(const IndexedScene& indexed, const Entity& body) {
    const Scene& scene = indexed.scene();
    const auto nearest = [&](Kind kind, auto counts) {
        int nearness = 0;
        for (const EntityId id : indexed.all(kind))
            if (&scene[id] != &body && counts(scene[id]))
                nearness = std::max(nearness, nearnessOf(scene.surface(), body.place, scene[id].place));
        return nearness;
    };
    const auto any = [](const Entity& /*entity*/) { return true; };
    int suspense = nearest(Kind::Item, any) / 8 + nearest(Kind::Actor, any) / 3 +
                   nearest(Kind::Monster, any) / 2 +
                   nearest(Kind::Monster, [](const Entity& monster) { return isAlerted(monster); });
    if (hasShape(body, BodyShape::Spine))
        suspense += loopAheadOf(scene.surface(), body);
    else if (!hasShape(body, BodyShape::Beads))
        suspense += tightnessOf(indexed, body) +
                    nearest(Kind::Body, [](const Entity& other) { return !other.isDying(); }) / 2;
    return suspense;
}

Shot nextShot(const IndexedScene& indexed, Shot shot) {
    const Scene& scene = indexed.scene();
    const Tick now = scene.tick();
    const Entity* shown = shot.seat == kNoSeat ? nullptr : scene.body(shot.seat);
    if (now < shot.since) // It is being played backwards.
        shot.since = now;
    shot.aliveAt = shown ? now : std::min(shot.aliveAt, now);
    if (shot.seat != kNoSeat &&
        (shown ? now - shot.since < kShortestShot : now - shot.aliveAt < kShotAfterDeath))
        return shot;

    const auto patience =
        static_cast<int>(kMarginToCut * std::max(kLongShot - (now - shot.since), 0) / kLongShot);
    int best = shown ? suspenseOf(indexed, *shown) + patience : -1;
    for (int seat = 0; seat < kMaxSeats; ++seat) {
        const Entity* body = scene.body(seat);
        if (const int suspense = body && body != shown ? suspenseOf(indexed, *body) : -1; suspense > best) {
            best = suspense;
            shot = {seat, now, now};
        }
    }
    return shot;
}

} // namespace coil
