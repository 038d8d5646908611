#include "core/rules/measures.h"
#include "core/rules/terrain/wall_sites.h"
#include "core/rules/twists/shared.h"

namespace coil::rules {
namespace {

constexpr Setting kShedEvery{.name = "shed-every",
                             .unit = "meals",
                             .min = 1,
                             .max = 1000,
                             .standard = 2,
                             .help = "A player sheds skin by eating this many."};
constexpr Setting kShedLength{.name = "shed-length",
                              .unit = "cells",
                              .min = 1,
                              .max = 100,
                              .standard = 3,
                              .help = "How much skin the tail leaves."};
constexpr Setting kHardening =
    seconds("hardening-time", 2500, "From shedding to stone.", kMilli / 2, 60 * kMilli);
constexpr std::array kStoneSkinSettings{&kShedEvery, &kShedLength, &kHardening};

/// No stone forms within this many cells ahead of a head.
constexpr int kStoneLane = 4;
/// Shedding stops once there is a stone for this many cells of floor.
constexpr int kFloorPerStone = 8;

class StoneSkin : public Rule {
public:
    explicit StoneSkin(const RuleContext& context)
        : m_every(context[kShedEvery]),
          m_length(context[kShedLength]),
          m_hardening(ticksIn(context[kHardening])) {}

    void onRound(World& world) override {
        for (const Piece& skin : m_skins)
            if (skin.hardensAt > world.tick())
                world.remove(skin.prop);
        for (const Piece& stone : m_stones) {
            world.remove(stone.prop);
            block(world, stone.cell, false);
        }
        m_skins.clear();
        m_stones.clear();
        m_meals = {};
        m_most = countByFloor(world, kFloorPerStone, 0, 10'000);
    }

    void onAte(World& world, Snake& snake, EntityId /*item*/) override {
        if (snake.seat != kNoSeat && ++m_meals[snake.seat] % m_every == 0 && std::ssize(m_stones) < m_most)
            shed(world, snake);
    }

    void onTick(World& world) override {
        for (; !m_skins.empty() && m_skins.front().hardensAt <= world.tick(); m_skins.pop_front())
            harden(world, m_skins.front().cell);
    }

private:
    struct Piece {
        Cell cell;
        EntityId prop; ///< That of skin goes by itself as it hardens.
        Tick hardensAt = 0;
    };

    static void block(World& world, Cell cell, bool isBlocked) {
        world.setBlocked(cell, isBlocked);
        world.notifyRules(&Rule::onTileChanged, cell);
    }

    void shed(World& world, const Snake& snake) {
        const Place tail = world.trailOf(snake).tail().place;
        for (int piece = 0; piece < m_length && piece * world.nodesPerCell() < world.lengthOf(snake);
             ++piece) {
            const Trail& trail = world.trailOf(snake);
            const Pose pose =
                world.surface().poseAt(trail.at(trail.tailSerial() + piece * world.nodesPerCell()).place);
            if (plainOf(world.scene().tiles()[pose.cell]) != Tile::Floor)
                continue;
            const EntityId prop = world.spawn(Kind::Prop, world.surface().placeOf(pose));
            world.set(prop, Field::Figure, Figure::Skin);
            world.removeAfter(prop, m_hardening);
            m_skins.push_back({pose.cell, prop, world.tick() + m_hardening});
        }
        world.cue(Cue::Shed, snake.seat, 0, tail);
    }

    /// Skin that would make an unfair stone just crumbles.
    void harden(World& world, Cell cell) {
        WallSites& sites = m_sites ? *m_sites : m_sites.emplace(world);
        if (world.isFrozen() || !sites.accepts(cell, kStoneLane))
            return;
        const Place place = world.surface().placeOf({cell});
        m_stones.push_back({cell, world.spawn(Kind::Prop, place)});
        world.set(m_stones.back().prop, Field::Figure, Figure::Stone);
        block(world, cell, true);
        world.cue(Cue::WallRose, kNoSeat, 0, place);
    }

    int m_every;
    int m_length;
    Tick m_hardening;
    int m_most = 0;
    std::array<int, kMaxSeats> m_meals{};
    std::deque<Piece> m_skins; ///< Oldest first.
    std::vector<Piece> m_stones;
    std::optional<WallSites> m_sites;
};

void declareStoneSkin(const Level& /*level*/, const SettingValues& /*settings*/, Terms& terms) {
    terms.ask(Phrase("Rules", "The skin that you shed turns to stone."));
}

} // namespace

extern const RuleSpec kStoneSkin{.name = "stone-skin",
                                 .help = "Meals make a player's tail shed skin, which is harmless until it "
                                         "turns to stone. Like a rising wall, "
                                         "no stone forms just ahead of a head or splits the floor.",
                                 .settings = kStoneSkinSettings,
                                 .make = makeRule<StoneSkin>,
                                 .declare = declareStoneSkin,
                                 .runsFirst = true};

} // namespace coil::rules
