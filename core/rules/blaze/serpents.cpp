#include "core/rules/blaze/serpents.h"

#include "core/bots/blaze/blaze_bot.h"
#include "core/rules/blaze/abilities.h"
#include "core/rules/movement/movement.h"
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

    /// Heads that reach one item at the same instant all get its worth.
    void move(World& world, std::span<Snake* const> due) override {
        m_meals.clear();
        for (Snake* serpent : due) {
            if (!serpent->waiting && !isFrozen(world, *serpent)) {
                advance(world, *serpent);
                eat(world, *serpent);
            }
            schedule(world, *serpent, paceOf(world, *serpent));
        }
        for (const Cell cell : m_meals)
            if (const EntityId item = world.board().itemAt(cell); item != kNoEntity)
                world.remove(item);
    }

private:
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
        Node node{*next};
        if (const Cell cell = world.surface().cellAt(*next); cell != serpent.head.cell) {
            if (const Cell landing = world.board().terrain().landingOf(cell); landing != cell) {
                node = {.place = world.surface().placeOf({landing}), .warped = true};
                node.place.angle = next->angle;
                world.cue(Cue::Warped, serpent.seat, 0, node.place);
            }
        }
        world.extend(serpent, world.surface().poseAt(node.place), node);
        if (serpent.growth == 0)
            world.trim(serpent);
        else
            --serpent.growth;
    }

    void eat(World& world, Snake& serpent) {
        const auto firstMeal = std::ssize(m_meals);
        const auto bite = [&](Cell cell, Vector2 way) {
            if (cell == kNoCell || !way.isShorterThan(kSkullReach) ||
                world.board().itemAt(cell) == kNoEntity ||
                std::count(m_meals.begin() + firstMeal, m_meals.end(), cell) > 0)
                return;
            m_meals.push_back(cell);
            feed(world, serpent, world.board().itemAt(cell));
        };
        forEachCellNear(world.surface(), world.scene()[serpent.body].place, kSkullReach, bite);
    }

    int m_turnRate;
    int m_speedGain;
    std::vector<Cell> m_meals;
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
