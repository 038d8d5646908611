#include "core/rules/food/food_places.h"
#include "core/rules/goals/goal.h"
#include "core/rules/measures.h"

namespace coil::rules {
namespace {

constexpr Setting kMost{.name = "power-ups",
                        .min = 1,
                        .max = 10'000,
                        .standard = 7,
                        .help = "The most power-ups on the board at a time."};
constexpr Setting kAtStart{.name = "start-power-ups",
                           .max = 10'000,
                           .standard = 5,
                           .help = "Power-ups at the start, first where the map has food."};
constexpr Setting kPowerUpInterval =
    seconds("power-up-interval", 1200, "From one new power-up to the next.", 10, 3600 * kMilli);
constexpr Setting kPowerUpGrowth{.name = "power-up-growth",
                                 .unit = "cells",
                                 .max = 10'000,
                                 .standard = 2,
                                 .help = "Growth from one power-up."};
constexpr Setting kPowerUpPoints{
    .name = "power-up-points", .max = 1000, .standard = 1, .help = "Score for one power-up."};
constexpr std::array kPowerUpSettings{&kMost, &kAtStart, &kPowerUpInterval, &kPowerUpGrowth, &kPowerUpPoints};

class PowerUps : public Rule {
public:
    explicit PowerUps(const RuleContext& context)
        : m_most(context[kMost]),
          m_atStart(std::min(context[kAtStart], m_most)),
          m_interval(ticksIn(context[kPowerUpInterval])),
          m_growth(context[kPowerUpGrowth]),
          m_points(context[kPowerUpPoints]),
          m_random(context.random) {}

    void onRound(World& world) override {
        world.placeDrawnFood(Figure::PowerUp, m_growth);
        for (int count = scatteredCount(world, Figure::PowerUp); count < m_atStart; ++count)
            placeOne(world);
        m_dueAt = world.tick() + m_interval;
    }

    void onAte(World& world, Snake& snake, EntityId item) override {
        if (snake.seat != kNoSeat && world.scene()[item].figure() == Figure::PowerUp)
            world.add(world.seat(snake.seat).player, Field::Score, m_points);
    }

    void onTick(World& world) override {
        if (world.tick() < m_dueAt || world.isFrozen())
            return;
        m_dueAt = world.tick() + m_interval;
        if (scatteredCount(world, Figure::PowerUp) < m_most)
            placeOne(world);
    }

private:
    void placeOne(World& world) {
        if (const Cell cell = drawFoodCell(world, m_random); cell != kNoCell)
            world.placeItem(cell, Figure::PowerUp, m_growth);
    }

    int m_most;
    int m_atStart;
    Tick m_interval;
    int m_growth;
    int m_points;
    Random m_random;
    Tick m_dueAt = 0;
};

void declarePowerUps(const Level& /*level*/, const SettingValues& settings, Terms& terms) {
    terms.serve({Phrase("Rules", "power-ups"), Figure::PowerUp, valueOf(kPowerUpGrowth, settings),
                 valueOf(kPowerUpPoints, settings)});
    if (goalOf(settings) != Goal::Eat)
        terms.ask(Phrase("Rules", "Collect power-ups."));
}

} // namespace

extern const RuleSpec kPowerUps{.name = "power-ups",
                                .help = "Power-ups appear on a timer, and grow whoever eats them.",
                                .settings = kPowerUpSettings,
                                .make = makeRule<PowerUps>,
                                .declare = declarePowerUps};

} // namespace coil::rules
