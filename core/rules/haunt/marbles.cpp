#include "core/rules/haunt/girls.h"
#include "core/rules/measures.h"

namespace coil::rules {
namespace {

constexpr Setting kMarbleRange{.name = "marble-range",
                               .unit = "cells",
                               .min = 1,
                               .max = 32,
                               .standard = 7,
                               .help = "How far a marble flies, unless a wall stops it."};
constexpr Setting kEarshot{.name = "marble-noise",
                           .unit = "cells",
                           .min = 1,
                           .max = 64,
                           .standard = 10,
                           .help = "How far away monsters hear it land, through walls too."};
constexpr Setting kMarbleCooldown = seconds("marble-cooldown", 4000, "From one throw to the next.");
constexpr std::array kMarbleSettings{&kMarbleRange, &kEarshot, &kMarbleCooldown};

constexpr int kMarbleTicksPerCell = 8;

class Marbles : public Rule {
public:
    explicit Marbles(const RuleContext& context)
        : m_range(context[kMarbleRange]),
          m_earshot(context[kEarshot]),
          m_cooldown(ticksIn(context[kMarbleCooldown])) {}

    void onSnakeSpawned(World& world, Snake& /*girl*/) override {
        while (std::ssize(m_abilities) < world.seatCount())
            m_abilities.push_back(world.spawn(Entity{.kind = Kind::Ability}
                                                  .with(Field::Figure, Figure::Marble)
                                                  .with(Field::Owner, m_abilities.size() + 1)
                                                  .with(Field::State, 1)));
    }

    void move(World& world, std::span<Snake* const> due) override {
        for (const Snake* girl : due)
            if (girl->asked.buttons & kFirstButton && girl->seat != kNoSeat)
                toss(world, *girl);
    }

    void onTick(World& world) override {
        for (const Landing& landing : m_landings) {
            if (landing.at != world.tick())
                continue;
            world.cue(Cue::Clattered, landing.seat, m_earshot, world.surface().placeOf({landing.cell}));
            world.notifyRules(&Rule::onNoise, landing.cell, m_earshot);
        }
        std::erase_if(m_landings, [&world](const Landing& landing) { return landing.at <= world.tick(); });
    }

private:
    struct Landing {
        Tick at;
        Cell cell;
        int seat;
    };

    /// A marble flies over desks, and lands on the last floor that it comes to.
    void toss(World& world, const Snake& girl) {
        const std::span<const Tile> tiles = world.scene().tiles();
        Landing landing{world.tick(), kNoCell, girl.seat};
        Pose pose = girl.head;
        for (int flown = 1; flown <= m_range; ++flown) {
            if (pose = world.surface().step(pose); pose.cell == kNoCell || isOpaque(tiles[pose.cell]))
                break;
            if (world.board().terrain().isFloor(pose.cell))
                landing = {world.tick() + flown * kMarbleTicksPerCell, pose.cell, girl.seat};
        }
        const EntityId ability = m_abilities[girl.seat];
        const bool isAllowed =
            landing.cell != kNoCell && world.tick() >= world.scene()[ability][Field::Until];
        const Place hand = world.surface().placeOf(girl.head);
        world.cue(isAllowed ? Cue::AbilityUsed : Cue::Refused, girl.seat, static_cast<int>(Figure::Marble),
                  hand);
        if (!isAllowed)
            return;
        world.set(ability, Field::Since, world.tick());
        world.set(ability, Field::Until, world.tick() + m_cooldown);
        world.removeAfter(world.spawn(Entity{.kind = Kind::Actor, .place = hand}
                                          .with(Field::Figure, Figure::Marble)
                                          .with(Field::Speed, kUnitsPerCell / kMarbleTicksPerCell)),
                          landing.at - world.tick());
        m_landings.push_back(landing);
    }

    int m_range;
    int m_earshot;
    Tick m_cooldown;
    std::vector<EntityId> m_abilities; ///< By seat.
    std::vector<Landing> m_landings;
};

void declareMarbles(const Level& /*level*/, const SettingValues& /*settings*/, Terms& terms) {
    terms.abilities.push_back({kFirstButton, Figure::Marble, Phrase("Rules", "Throw")});
}

} // namespace

extern const RuleSpec kMarbles{
    .name = "marbles",
    .help = "A girl's first button throws a marble the way that she faces. Monsters that hear it land go to "
            "look, unless they have her in sight.",
    .settings = kMarbleSettings,
    .make = makeRule<Marbles>,
    .needs = &kGirls,
    .declare = declareMarbles};

} // namespace coil::rules
