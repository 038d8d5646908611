#include "core/rules/food/timed_food.h"

#include "core/level/thing_spec.h"
#include "core/match/world.h"
#include "core/rules/food/food_places.h"
#include "core/rules/measures.h"

#include <algorithm>

namespace coil::rules {
namespace {

constexpr Setting worth(std::string_view name, int standard, std::string_view help) {
    return {.name = name, .unit = "cells or blocks", .max = 10'000, .standard = standard, .help = help};
}

constexpr NamedValue kTimedFoodLooks[]{{"berry", static_cast<int>(Figure::Berry)},
                                       {"fruit", static_cast<int>(Figure::Fruit)},
                                       {"star", static_cast<int>(Figure::Star)},
                                       {"apple", static_cast<int>(Figure::Apple)},
                                       {"orb", static_cast<int>(Figure::Orb)}};

constexpr Setting kTimedFoodInterval = seconds("food-interval", 1500, "From one new food to the next.");
constexpr Setting kClearance{.name = "food-clearance",
                             .unit = "cells",
                             .max = 4,
                             .standard = 2,
                             .help = "Floor between a new food and any wall or deadly edge, diagonals too."};
constexpr Setting kBerryWorth = worth("berry-worth", 5, "Growth from a berry.");
constexpr Setting kBerryLife = seconds("berry-lifetime", 12 * kMilli, "How long a berry lasts.");
constexpr Setting kFruitWorth = worth("fruit-worth", 10, "Growth from a fruit.");
constexpr Setting kFruitLife = seconds("fruit-lifetime", 7 * kMilli, "How long a fruit lasts.");
constexpr Setting kStarWorth = worth("star-worth", 25, "Growth from a star.");
constexpr Setting kStarLife = seconds("star-lifetime", 4 * kMilli, "How long a star lasts.");
constexpr std::array kTimedFoodSettings{&kTimedFoodInterval, &kClearance, &kBerryWorth, &kBerryLife,
                                        &kFruitWorth,        &kFruitLife, &kStarWorth,  &kStarLife};

constexpr Setting kKindLook{.name = "look",
                            .type = SettingType::Choice,
                            .standard = static_cast<int>(Figure::Orb),
                            .help = "Its picture.",
                            .names = kTimedFoodLooks};
constexpr std::array kKindSettings{&kKindWorth, &kKindLifetime, &kKindLook};
constexpr std::array kTimedFoodThings{&kFoodKind};

struct FoodKind {
    int worth;
    int lifetime; ///< Milliseconds.
    Figure look;
};

class TimedFood : public Rule {
public:
    explicit TimedFood(const RuleContext& context)
        : m_kinds{{context[kBerryWorth], context[kBerryLife], Figure::Berry},
                  {context[kFruitWorth], context[kFruitLife], Figure::Fruit},
                  {context[kStarWorth], context[kStarLife], Figure::Star}},
          m_interval(ticksIn(context[kTimedFoodInterval])),
          m_clearance(context[kClearance]),
          m_random(context.random) {}

    void onOpen(World& world) override {
        for (const Thing* kind : thingsOf(world.setup().level, kFoodKind))
            m_kinds.push_back(
                {(*kind)[kKindWorth], (*kind)[kKindLifetime], static_cast<Figure>((*kind)[kKindLook])});
        const Terrain& terrain = world.board().terrain();
        const int cellCount = world.surface().cellCount();
        m_dangersNear.resize(cellCount);
        m_clear = CellSet(cellCount);
        for (Cell cell = 0; cell < cellCount; ++cell)
            m_clear.assign(cell, true);
        for (Cell cell = 0; cell < cellCount; ++cell) {
            const auto leadsOff = [&](Heading heading) {
                return terrain.step({cell, heading}).cell == kNoCell;
            };
            if (!terrain.isFloor(cell))
                countAround(world.surface(), cell, m_clearance, 1);
            else if (std::ranges::any_of(kHeadings, leadsOff))
                countAround(world.surface(), cell, m_clearance - 1, 1);
        }
    }

    void onTileChanged(World& world, Cell cell) override {
        countAround(world.surface(), cell, m_clearance, world.board().terrain().isFloor(cell) ? -1 : 1);
    }

    void onRound(World& /*world*/) override { m_dueAt.reset(); }

    void onTick(World& world) override {
        if (world.isFrozen())
            return;
        if (!m_dueAt && hasAnyoneMoved(world)) {
            m_dueAt = world.tick();
            for (const Cell cell : world.setup().level.food)
                if (world.board().freeCells().contains(cell) && m_clear.contains(cell))
                    placeOne(world, cell);
        }
        if (m_dueAt != world.tick())
            return;
        m_dueAt = world.tick() + m_interval;
        m_places = world.board().freeCells();
        m_places &= m_clear;
        keepFoodCells(world, m_places);
        if (m_places.size() > 0)
            placeOne(world, m_places.nth(m_random.below(m_places.size())));
    }

private:
    static bool hasAnyoneMoved(const World& world) {
        return std::ranges::any_of(world.snakes(), [&world](const Snake& snake) {
            return snake.alive && world.scene()[snake.body].movedAt != 0;
        });
    }

    void countAround(const Surface& surface, Cell danger, int reach, int change) {
        const Place centre = surface.placeOf({danger});
        for (int dy = -reach; dy <= reach; ++dy) {
            for (int dx = -reach; dx <= reach; ++dx) {
                if (const auto near = surface.shifted(centre, dx * kUnitsPerCell, dy * kUnitsPerCell)) {
                    const Cell cell = surface.cellAt(*near);
                    m_dangersNear[cell] += change;
                    m_clear.assign(cell, m_dangersNear[cell] == 0);
                }
            }
        }
    }

    void placeOne(World& world, Cell cell) {
        const FoodKind& kind = m_random.pick(m_kinds);
        world.removeAfter(world.placeItem(cell, kind.look, kind.worth), ticksIn(kind.lifetime));
    }

    std::vector<FoodKind> m_kinds;
    Tick m_interval;
    int m_clearance;
    Random m_random;
    std::optional<Tick> m_dueAt;    ///< Empty until a snake has moved.
    std::vector<int> m_dangersNear; ///< Per cell, the walls and edges within the clearance.
    CellSet m_clear{0};             ///< The cells without any.
    CellSet m_places{0};            ///< Those of them that were free at the last draw.
};

void declareTimedFood(const Level& level, const SettingValues& settings, Terms& terms) {
    terms.serve({Phrase("Rules", "pieces of food"), Figure::Berry, valueOf(kBerryWorth, settings)});
    terms.allow(Goal::Length); // Its other kinds have worths of their own.
    if (!hasFoodPlaces(level) ||
        !thingsOf(level, kFoodZone).empty()) // What the others serve does not run out.
        terms.ask(Phrase("Rules", "Reach the food before its ring runs out."));
}

} // namespace

const Setting kKindWorth = worth("worth", 50, "Growth from it.");
const Setting kKindLifetime = seconds("lifetime", 3 * kMilli, "How long it lasts.");
const ThingSpec kFoodKind{.type = "food",
                          .help = "A further kind of food, which is drawn as often as each of the others.",
                          .settings = kKindSettings,
                          .needsEverySetting = true,
                          .limit = 32};

const RuleSpec kTimedFood{
    .name = "timed-food",
    .help = "Once a snake has moved, food of a random kind appears at a fixed interval, and runs out.",
    .settings = kTimedFoodSettings,
    .make = makeRule<TimedFood>,
    .things = kTimedFoodThings,
    .declare = declareTimedFood};

} // namespace coil::rules
