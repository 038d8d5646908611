#include "core/look/flames.h"

#include "core/look/blinking.h"

namespace coil {
namespace {

constexpr Rgb kFire{255, 104, 16};
constexpr Rgb kRush{255, 52, 20};
constexpr Rgb kShield{255, 190, 50};
constexpr Rgb kFrost{70, 170, 255};

constexpr int kFadingSteps = 12;
constexpr int kLevelPerStep = 12; // 255ths

} // namespace

SerpentState stateOfSerpent(const IndexedScene& indexed, const Entity& serpent) {
    const Scene& scene = indexed.scene();
    if (const Entity* player = scene.player(serpent.seat());
        player && scene.tick() < (*player)[Field::FrozenUntil])
        return SerpentState::Frozen;
    SerpentState state = SerpentState::Burning;
    for (const EntityId id : indexed.all(Kind::Ability))
        if (scene[id].seat() == serpent.seat() && scene.tick() < scene[id][Field::ActiveUntil])
            state = std::max(state, scene[id].figure() == Figure::Parry ? SerpentState::Parrying
                                                                        : SerpentState::Charging);
    return state;
}

Rgb flameColourOf(const IndexedScene& scene, const Entity& body, const SeatColours& seats) {
    const Rgb own = seats[body.seat()] == kBodyColours.front() ? kFire : seats[body.seat()];
    if (body.figure() == Figure::BrokenTail) {
        const double left = 1 - progressOf(body, scene.scene().tick());
        return own.dimmed(kLevelPerStep * (2 + static_cast<int>(kFadingSteps * left)));
    }
    return body.isDying()
               ? kFrost
               : std::array{own, kRush, kShield, kFrost}[static_cast<int>(stateOfSerpent(scene, body))];
}

} // namespace coil
