#include "core/modes/modes.h"
#include "core/rules/twists/shared.h"

namespace coil::rules {
namespace {

constexpr Setting kFloorPerApple{.name = "floor-per-apple",
                                 .unit = "cells",
                                 .min = 2,
                                 .max = 10'000,
                                 .standard = 60,
                                 .help = "There is a golden apple for this much floor, and 3 to 500 in all."};
constexpr std::array kManyAppleSettings{&kFloorPerApple};

class ManyApples : public Rule {
public:
    explicit ManyApples(const RuleContext& context)
        : m_floorEach(context[kFloorPerApple]), m_random(context.random) {}

    void onRound(World& world) override {
        m_count = countByFloor(world, m_floorEach, 3, 500);
        afterMoves(world);
    }

    void onAte(World& world, Snake& snake, EntityId item) override {
        if (world.scene()[item].figure() == Figure::GoldenApple)
            addPoints(world, snake, 1);
    }

    void afterMoves(World& world) override {
        while (world.itemCount(Figure::GoldenApple) < m_count && world.board().freeCells().size() > 0)
            world.placeItem(world.board().drawFreeCell(m_random), Figure::GoldenApple, world.nodesPerCell());
    }

private:
    int m_floorEach;
    int m_count = 0;
    Random m_random;
};

void declareManyApples(const Level& level, const SettingValues& /*settings*/, Terms& terms) {
    terms.serve({Phrase("Rules", "golden apples"), Figure::GoldenApple, bodyOf(level).nodesPerCell, 1});
    terms.ask(Phrase("Rules", "Golden apples are food too."));
}

} // namespace

extern const RuleSpec kManyApples{
    .name = "many-apples",
    .help =
        "Golden apples lie all over the board. Each gives one cell and one point, and is replaced at once.",
    .settings = kManyAppleSettings,
    .make = makeRule<ManyApples>,
    .declare = declareManyApples};

} // namespace coil::rules
