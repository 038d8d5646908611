#include "core/look/temper.h"

#include "core/look/rhythm.h"

namespace coil {
namespace {

constexpr Rgb kFire{255, 104, 16};
constexpr Rgb kRush{255, 52, 20};
constexpr Rgb kShield{255, 190, 50};
constexpr Rgb kFrost{70, 170, 255};

constexpr int kFadingSteps = 12;
constexpr int kLevelPerStep = 12; // 255ths

} // namespace

Temper temperOf(const IndexedScene& indexed, const Entity& serpent) {
    const Scene& scene = indexed.scene();
    if (const Entity* player = scene.player(serpent.seat());
        player && scene.tick() < (*player)[Field::FrozenUntil])
        return Temper::Frozen;
    Temper temper = Temper::Burning;
    for (const EntityId id : indexed.all(Kind::Ability))
        if (scene[id].seat() == serpent.seat() && scene.tick() < scene[id][Field::ActiveUntil])
            temper =
                std::max(temper, scene[id].figure() == Figure::Parry ? Temper::Parrying : Temper::Charging);
    return temper;
}

Rgb flamesOf(const IndexedScene& scene, const Entity& body) {
    const Rgb own = body.seat() == 0 ? kFire : kBodyColours[liveryOf(body.seat())];
    if (body.figure() == Figure::BrokenTail) {
        const double left = 1 - progressOf(body, scene.scene().tick());
        return own.dimmed(kLevelPerStep * (2 + static_cast<int>(kFadingSteps * left)));
    }
    return body.isDying() ? kFrost
                          : std::array{own, kRush, kShield, kFrost}[static_cast<int>(temperOf(scene, body))];
}

} // namespace coil
