#include "core/rules/food/food_places.h"
#include "core/rules/goals/goal.h"

namespace coil::rules {
namespace {

constexpr NamedValue kFoodLooks[]{{"apple", static_cast<int>(Figure::Apple)},
                                  {"orb", static_cast<int>(Figure::Orb)}};

constexpr Setting kFoods{
    .name = "foods", .max = 10'000, .standard = 1, .help = "Foods on the board at a time."};
constexpr Setting kFoodGrowth{
    .name = "food-growth", .unit = "cells", .max = 10'000, .standard = 1, .help = "Growth from one food."};
constexpr Setting kFoodPoints{
    .name = "food-points", .max = 1000, .standard = 1, .help = "Score for one food."};
constexpr Setting kLook{.name = "food-look",
                        .type = SettingType::Choice,
                        .standard = static_cast<int>(Figure::Apple),
                        .help = "The picture of a food.",
                        .names = kFoodLooks};
constexpr std::array kFoodSettings{&kFoods, &kFoodGrowth, &kFoodPoints, &kLook};

class Food : public Rule {
public:
    explicit Food(const RuleContext& context)
        : m_count(context[kFoods]),
          m_growth(context[kFoodGrowth]),
          m_points(context[kFoodPoints]),
          m_look(static_cast<Figure>(context[kLook])),
          m_random(context.random) {}

    void onRound(World& world) override {
        world.placeDrawnFood(m_look, m_growth);
        afterMoves(world);
    }

    void onAte(World& world, Snake& snake, EntityId item) override {
        if (snake.seat != kNoSeat && world.scene()[item].figure() == m_look)
            world.add(world.seat(snake.seat).player, Field::Score, m_points);
    }

    void afterMoves(World& world) override {
        while (scatteredCount(world, m_look) < m_count) {
            const Cell cell = drawFoodCell(world, m_random);
            if (cell == kNoCell)
                return;
            world.placeItem(cell, m_look, m_growth);
        }
    }

private:
    int m_count;
    int m_growth;
    int m_points;
    Figure m_look;
    Random m_random;
};

void declareFood(const Level& level, const SettingValues& settings, Terms& terms) {
    const bool isApple = valueOf(kLook, settings) == static_cast<int>(Figure::Apple);
    if (valueOf(kFoods, settings) > 0 || !level.food.empty() || hasFoodPlaces(level))
        terms.serve({.plural = isApple ? Phrase("Rules", "apples") : Phrase("Rules", "orbs"),
                     .figure = static_cast<Figure>(valueOf(kLook, settings)),
                     .growth = valueOf(kFoodGrowth, settings),
                     .points = valueOf(kFoodPoints, settings),
                     .isScattered = valueOf(kFoods, settings) > 0});
    if (valueOf(kFoods, settings) > 0 && goalOf(settings) != Goal::Eat)
        terms.ask(isApple ? Phrase("Rules", "Eat apples.") : Phrase("Rules", "Eat orbs."));
}

} // namespace

extern const RuleSpec kFood{.name = "food",
                            .help = "Eaten food is replaced at once, on a random free cell.",
                            .settings = kFoodSettings,
                            .make = makeRule<Food>,
                            .declare = declareFood};

} // namespace coil::rules
