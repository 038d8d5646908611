#include "core/rules/blaze/serpents.h"
#include "core/rules/food/food_places.h"
#include "core/rules/measures.h"
#include "core/rules/movement/movement.h"

namespace coil::rules {
namespace {

constexpr Setting kDensity{.name = "vertebra-density",
                           .type = SettingType::Decimal,
                           .unit = "in 1,000 cells",
                           .max = 100 * kMilli,
                           .standard = 9 * kMilli,
                           .help = "How many lie about when none has been taken, up to 2,000."};
constexpr Setting kVertebraInterval =
    seconds("vertebra-interval", 400, "From one new vertebra to the next, while any are missing.");
constexpr Setting kWorth{
    .name = "vertebra-worth", .unit = "vertebrae", .max = 10'000, .standard = 6, .help = "Growth from one."};
constexpr Setting kBonus{.name = "vertebra-bonus",
                         .type = SettingType::Decimal,
                         .unit = "%",
                         .max = 100 * kMilli,
                         .standard = 2 * kMilli,
                         .help = "Further growth, as a share of the serpent's length."};
constexpr std::array kVertebraSettings{&kDensity, &kVertebraInterval, &kWorth, &kBonus};

constexpr std::int64_t kMostItems = 2000;

class Vertebrae : public Rule {
public:
    explicit Vertebrae(const RuleContext& context)
        : m_density(context[kDensity]),
          m_interval(ticksIn(context[kVertebraInterval])),
          m_worth(context[kWorth]),
          m_bonus(context[kBonus]),
          m_random(context.random) {}

    void onRound(World& world) override {
        constexpr int kScale = 1000 * kMilli;
        const std::int64_t cells = world.board().freeCells().size();
        m_count = static_cast<int>(std::min((cells * m_density + kScale - 1) / kScale, kMostItems));
        world.placeDrawnFood(Figure::Vertebra, m_worth);
        while (placeOneIfWanted(world)) {
        }
    }

    void onAte(World& world, Snake& serpent, EntityId item) override {
        if (world.scene()[item].figure() == Figure::Vertebra)
            Movement::grow(
                serpent, static_cast<int>(std::int64_t{m_bonus} * world.lengthOf(serpent) / (100 * kMilli)));
    }

    void onTick(World& world) override {
        if (world.tick() % m_interval == 0)
            placeOneIfWanted(world);
    }

private:
    bool placeOneIfWanted(World& world) {
        const Cell cell =
            scatteredCount(world, Figure::Vertebra) < m_count ? drawFoodCell(world, m_random) : kNoCell;
        if (cell != kNoCell)
            world.placeItem(cell, Figure::Vertebra, m_worth);
        return cell != kNoCell;
    }

    int m_density;
    Tick m_interval;
    int m_worth;
    int m_bonus;
    Random m_random;
    int m_count = 0;
};

void declareVertebrae(const Level& level, const SettingValues& settings, Terms& terms) {
    if (valueOf(kDensity, settings) > 0 || !level.food.empty() || hasFoodPlaces(level))
        terms.serve({.plural = Phrase("Rules", "vertebrae"),
                     .figure = Figure::Vertebra,
                     .growth = valueOf(kWorth, settings),
                     .isScattered = valueOf(kDensity, settings) > 0});
}

} // namespace

extern const RuleSpec kVertebrae{.name = "vertebrae",
                                 .help =
                                     "Vertebrae keep appearing, and lengthen a serpent by more as it grows.",
                                 .settings = kVertebraSettings,
                                 .make = makeRule<Vertebrae>,
                                 .needs = &kSerpents,
                                 .declare = declareVertebrae};

} // namespace coil::rules
