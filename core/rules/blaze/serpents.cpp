#include "core/rules/blaze/serpents.h"

#include "core/bots/blaze/blaze_bot.h"
#include "core/rules/blaze/abilities.h"
#include "core/rules/blaze/buildings.h"
#include "core/rules/movement/movement.h"
#include "core/scene/building.h"
#include "core/surface/clearance.h"

namespace coil::rules {
namespace {

constexpr Setting kTurnRate{.name = "turn-rate",
                            .unit = "degrees a second",
                            .min = 30,
                            .max = 3600,
                            .standard = 320,
                            .help = "How fast a serpent turns, up to 45 degrees at a vertebra."};
constexpr Setting kSpeedGain{.name = "speed-gain",
                             .unit = "%",
                             .max = 400,
                             .standard = 70,
                             .help = "How much faster an enormous serpent goes. It has half of that at 400 "
                                     "vertebrae."};
constexpr std::array kSerpentSettings{&kStartLength, &kSpeed, &kTurnRate, &kSpeedGain};
constexpr BodySpec kSerpentBody{.figure = Figure::Serpent,
                                .steering = Steering::Free,
                                .occupancy = Occupancy::None,
                                .nodesPerCell = kVertebraePerCell,
                                .makeBot = makeBlazeBot};

/// Cells from any building. That is beyond where villagers stroll to, and throw from there.
constexpr int kSafeDistance = 22;
constexpr int kLengthAtHalfGain = 400;
constexpr int kSharpestTurn = kQuarterTurn / 2;
/// A head that is blocked takes the nearest free multiple of this angle, and so runs parallel to a wall.
constexpr int kSlideStep = kQuarterTurn / 16;

/// The next place along the place's own angle, or as near to that as walls allow.
std::optional<Place> slide(const Terrain& terrain, Place head, bool prefersRight) {
    if (const auto next = stepAhead(terrain, head, kHeadRadius, kVertebraSpacing))
        return next;
    const int nearest = (head.angle + kSlideStep / 2) / kSlideStep * kSlideStep;
    for (int swerve = 0; swerve <= 2 * kQuarterTurn; swerve += kSlideStep) {
        for (const bool isRight : {prefersRight, !prefersRight}) {
            head.angle = static_cast<Angle>(nearest + (isRight ? swerve : -swerve));
            if (const auto next = stepAhead(terrain, head, kHeadRadius, kVertebraSpacing))
                return next;
        }
    }
    return std::nullopt;
}

class Serpents : public Movement {
public:
    explicit Serpents(const RuleContext& context)
        : Movement(context), m_turnRate(context[kTurnRate]), m_speedGain(context[kSpeedGain]) {}

    void move(World& world, std::span<Snake* const> due) override {
        for (Snake* serpent : due) {
            if (!serpent->waiting && !isFrozen(world, *serpent)) {
                advance(world, *serpent);
                eatWithin(world, *serpent, kSkullReach);
            }
            schedule(world, *serpent, paceOf(world, *serpent));
        }
        removeEaten(world);
    }

private:
    Snake* spawn(World& world, SnakePlacer& placer, int seat) override {
        if (world.setup().revision < 2 || world.seatCount() == 1)
            return placer.spawnAtStart(world, seat);
        const std::vector<Entity> town = buildingEntities(world.setup().level);
        return placer.spawnWithRoom(world, seat, kSafeDistance, [&](Place head) {
            int room = kSafeDistance;
            for (const Entity& building : town)
                room = std::min(room,
                                lengthOf(wayBetween(world.surface(), head, building.place)) / kUnitsPerCell -
                                    sideOf(building) / 2);
            return room;
        });
    }

    /// In percent of its speed.
    int paceOf(World& world, const Snake& serpent) const {
        const std::int64_t length = world.lengthOf(serpent);
        const auto pace = static_cast<int>(100 + m_speedGain * length / (length + kLengthAtHalfGain));
        return pace * world.part<AbilityStates>().rushOf(serpent) / 100;
    }

    int turnOf(const Entity& body, const Snake& serpent) const {
        const Instant byRate =
            Instant{body[Field::Period]} * m_turnRate * kQuarterTurn / (90 * kInstantsPerSecond);
        const int most =
            std::max(static_cast<int>(std::min<Instant>(byRate, kSharpestTurn)), serpent.freeTurn);
        switch (serpent.asked.action) {
        case Input::Action::Aim:
            return std::clamp(turnBetween(body.place.angle, serpent.asked.angle), -most, most);
        case Input::Action::TurnLeft: return -most;
        case Input::Action::TurnRight: return most;
        default: return 0;
        }
    }

    std::optional<Place> nextPlace(const World& world, const Snake& serpent) const {
        const Entity& body = world.scene()[serpent.body];
        Place head = body.place;
        const int turn = world.isOnIce(serpent) ? 0 : turnOf(body, serpent);
        head.angle += turn;
        return slide(world.board().terrain(), head, turn <= 0);
    }

    void advance(World& world, Snake& serpent) const {
        const std::optional<Place> next = nextPlace(world, serpent);
        if (!next)
            return;
        extendFreely(world, serpent, *next);
        if (serpent.growth == 0)
            world.trim(serpent);
        else
            --serpent.growth;
    }

    int m_turnRate;
    int m_speedGain;
};

} // namespace

bool isFrozen(const World& world, const Snake& serpent) {
    return serpent.seat != kNoSeat &&
           world.tick() < world.scene()[world.seat(serpent.seat).player][Field::FrozenUntil];
}

const RuleSpec kSerpents{
    .name = "serpents",
    .help = "Snakes are chains of vertebrae, half a cell apart, and steer at any angle. Lengths and growth "
            "count vertebrae. A serpent slides along walls and edges, and crosses any body.",
    .settings = kSerpentSettings,
    .make = makeRule<Serpents>,
    .body = &kSerpentBody};

} // namespace coil::rules
