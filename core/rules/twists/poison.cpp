#include "core/rules/measures.h"
#include "core/rules/twists/shared.h"

namespace coil::rules {
namespace {

constexpr Setting kFloorPerToadstool{.name = "floor-per-toadstool",
                                     .unit = "cells",
                                     .min = 4,
                                     .max = 10'000,
                                     .standard = 45,
                                     .help =
                                         "There is a toadstool for this much floor, and 2 to 100 in all."};
constexpr Setting kToadstoolLife =
    seconds("toadstool-lifetime", 10 * kMilli, "How long a toadstool stands, on average.", kMilli);
constexpr Setting kPoisonCost{.name = "poison-cost",
                              .max = 1000,
                              .standard = 3,
                              .help = "The points and cells that a toadstool costs."};
constexpr std::array kPoisonSettings{&kFloorPerToadstool, &kToadstoolLife, &kPoisonCost};

// In cells.
constexpr int kSproutClearance = 5;
constexpr int kFoodGuardRange = 2;

/// Toadstools are props and not items, so that no rule, goal or bot takes them for food.
class Poison : public Rule {
public:
    explicit Poison(const RuleContext& context)
        : m_floorEach(context[kFloorPerToadstool]),
          m_lifetime(ticksIn(context[kToadstoolLife])),
          m_cost(context[kPoisonCost]),
          m_random(context.random) {}

    void onRound(World& world) override {
        removeWhere(world, [](Cell /*cell*/) { return true; });
        m_count = countByFloor(world, m_floorEach, 2, 100);
        for (int tries = 0; tries < m_count; ++tries)
            sprout(world);
    }

    void move(World& world, std::span<Snake* const> due) override {
        for (Snake* snake : due) {
            if (!snake->alive || !removeWhere(world, [snake](Cell cell) { return cell == snake->head.cell; }))
                continue;
            addPoints(world, *snake, -m_cost);
            shorten(world, *snake, m_cost * world.nodesPerCell());
            world.cue(Cue::Poisoned, snake->seat, m_cost, world.scene()[snake->body].place);
        }
    }

    void onTick(World& world) override {
        const Board& board = world.board();
        removeWhere(world, [&](Cell cell) {
            return !board.terrain().isFloor(cell) || board.itemAt(cell) != kNoEntity;
        });
        if (std::ssize(m_toadstools) < m_count && !world.isFrozen())
            sprout(world);
    }

private:
    struct Toadstool {
        Cell cell;
        EntityId prop; ///< It goes by itself at `until`.
        Tick until;
    };

    /// True if it removed any. It also forgets those that have gone by themselves.
    template <class Predicate>
    bool removeWhere(World& world, Predicate isDoomed) {
        bool hasRemoved = false;
        std::erase_if(m_toadstools, [&](const Toadstool& toadstool) {
            if (toadstool.until <= world.tick())
                return true;
            if (!isDoomed(toadstool.cell))
                return false;
            world.remove(toadstool.prop);
            return hasRemoved = true;
        });
        return hasRemoved;
    }

    /// Any entity is drawn. If that is food the toadstool stands guard near it, and otherwise anywhere.
    Cell drawSite(const World& world) {
        const std::span<const Entity> entities = world.scene().entities();
        if (const Entity& drawn = m_random.pick(entities); drawn.kind == Kind::Item) {
            const auto offset = [this] {
                return (m_random.below(2 * kFoodGuardRange + 1) - kFoodGuardRange) * kUnitsPerCell;
            };
            const int east = offset();
            const auto near = world.surface().shifted(drawn.place, east, offset());
            return near ? world.surface().cellAt(*near) : kNoCell;
        }
        return world.board().drawFreeCell(m_random);
    }

    void sprout(World& world) {
        const Cell cell = drawSite(world);
        if (cell == kNoCell || !world.board().freeCells().contains(cell) ||
            isNearAHead(world, cell, kSproutClearance) ||
            std::ranges::count(m_toadstools, cell, &Toadstool::cell) > 0)
            return;
        const Tick life = m_lifetime / 2 + m_random.below(m_lifetime);
        const EntityId prop = world.spawn(Kind::Prop, world.surface().placeOf({cell}));
        world.set(prop, Field::Figure, Figure::Toadstool);
        world.removeAfter(prop, life);
        m_toadstools.push_back({cell, prop, world.tick() + life});
    }

    int m_floorEach;
    Tick m_lifetime;
    int m_cost;
    int m_count = 0;
    Random m_random;
    std::vector<Toadstool> m_toadstools;
};

void declarePoison(const Level& /*level*/, const SettingValues& /*settings*/, Terms& terms) {
    terms.ask(Phrase("Rules", "Toadstools cost you points and length."));
}

} // namespace

extern const RuleSpec kPoison{
    .name = "poison",
    .help = "Toadstools come and go, some of them beside food, and never close to a head. They do not kill.",
    .settings = kPoisonSettings,
    .make = makeRule<Poison>,
    .declare = declarePoison};

} // namespace coil::rules
