#include "core/rules/blaze/abilities.h"

#include "core/rules/blaze/serpents.h"
#include "core/rules/measures.h"

namespace coil::rules {
namespace {

constexpr Setting cost(std::string_view name, int standard, std::string_view help) {
    return {.name = name, .unit = "vertebrae", .max = 10'000, .standard = standard, .help = help};
}

constexpr Setting kParryCost = cost("parry-cost", 4, "What a Flame Parry costs.");
constexpr Setting kParryTime = seconds("parry-time", 1000, "How long its fire lasts.");
constexpr Setting kParryCooldown = seconds("parry-cooldown", 1800, "From one Flame Parry to the next.");
constexpr Setting kChargeCost = cost("charge-cost", 10, "What a Charge costs.");
constexpr Setting kChargeTime = seconds("charge-time", 500, "How long its rush lasts.");
constexpr Setting kChargeCooldown = seconds("charge-cooldown", 4000, "From one Charge to the next.");
constexpr Setting kChargeSpeed{.name = "charge-speed",
                               .unit = "%",
                               .min = 100,
                               .max = 1000,
                               .standard = 220,
                               .help = "A charging serpent's speed, against its usual one."};
constexpr std::array kAbilitySettings{&kParryCost,  &kParryTime,      &kParryCooldown, &kChargeCost,
                                      &kChargeTime, &kChargeCooldown, &kChargeSpeed};

bool canPay(const World& world, const Snake& serpent, const Entity& ability) {
    return world.lengthOf(serpent) - ability[Field::Value] >= kSkullVertebrae;
}

void declareAbilities(const Level& /*level*/, const SettingValues& /*settings*/, Terms& terms) {
    terms.abilities.push_back({kChargeButton, Figure::Charge, Phrase("Rules", "Charge")});
    terms.abilities.push_back({kParryButton, Figure::Parry, Phrase("Rules", "Parry")});
}

} // namespace

const Entity* AbilityStates::find(int seat, Figure ability) const {
    return seat == kNoSeat || seat >= std::ssize(m_ids) ? nullptr : &m_world.scene()[idOf(seat, ability)];
}

bool AbilityStates::isActive(const Snake& serpent, Figure ability) const {
    const Entity* found = find(serpent.seat, ability);
    return found && m_world.tick() < (*found)[Field::ActiveUntil];
}

bool AbilityStates::isReady(const Snake& serpent, Figure ability) const {
    const Entity* found = find(serpent.seat, ability);
    return found && m_world.tick() >= (*found)[Field::Until] && canPay(m_world, serpent, *found);
}

class Abilities : public Rule {
public:
    explicit Abilities(const RuleContext& context)
        : m_tunings{{{Figure::Parry, kParryButton, context[kParryCost], ticksIn(context[kParryTime]),
                      ticksIn(context[kParryCooldown])},
                     {Figure::Charge, kChargeButton, context[kChargeCost], ticksIn(context[kChargeTime]),
                      ticksIn(context[kChargeCooldown])}}},
          m_rush(context[kChargeSpeed]) {}

    void onOpen(World& world) override { world.part<AbilityStates>().m_rush = m_rush; }

    void onSnakeSpawned(World& world, Snake& /*serpent*/) override {
        auto& ids = world.part<AbilityStates>().m_ids;
        const auto grant = [&](const Tuning& tuning) {
            return world.spawn(Entity{.kind = Kind::Ability}
                                   .with(Field::Figure, tuning.ability)
                                   .with(Field::Owner, ids.size() + 1)
                                   .with(Field::Value, tuning.cost));
        };
        while (std::ssize(ids) < world.seatCount())
            ids.push_back({grant(m_tunings.front()), grant(m_tunings.back())});
        onTick(world);
    }

    void move(World& world, std::span<Snake* const> due) override {
        for (const Snake* serpent : due)
            for (const Tuning& tuning : m_tunings)
                if (serpent->asked.buttons & tuning.button && !serpent->waiting)
                    use(world, *serpent, tuning);
    }

    void onTick(World& world) override {
        for (const auto& ids : world.part<AbilityStates>().m_ids) {
            for (const EntityId id : ids) {
                const Snake* serpent = world.snakeOf(world.scene()[id].seat());
                world.set(id, Field::State, serpent && canPay(world, *serpent, world.scene()[id]));
            }
        }
    }

private:
    struct Tuning {
        Figure ability;
        std::uint8_t button;
        int cost;
        Tick duration;
        Tick cooldown;
    };

    static void use(World& world, const Snake& serpent, const Tuning& tuning) {
        const AbilityStates& states = world.part<AbilityStates>();
        const bool isAllowed = states.isReady(serpent, tuning.ability) && !isFrozen(world, serpent);
        world.cue(isAllowed ? Cue::AbilityUsed : Cue::Refused, serpent.seat, static_cast<int>(tuning.ability),
                  world.scene()[serpent.body].place);
        if (!isAllowed)
            return;
        if (tuning.cost > 0)
            world.apply(change::Trim{serpent.body, tuning.cost});
        const EntityId id = states.idOf(serpent.seat, tuning.ability);
        world.set(id, Field::Since, world.tick());
        world.set(id, Field::ActiveUntil, world.tick() + tuning.duration);
        world.set(id, Field::Until, world.tick() + tuning.cooldown);
    }

    std::array<Tuning, 2> m_tunings;
    int m_rush;
};

const RuleSpec kAbilities{
    .name = "abilities",
    .help =
        "Flame Parry sends ice back at its thrower. Charge rushes through wooden buildings and villagers. "
        "Each costs vertebrae from the tail, and is refused while it cools down, while the serpent is "
        "frozen, or if fewer than three would be left.",
    .settings = kAbilitySettings,
    .make = makeRule<Abilities>,
    .needs = &kSerpents,
    .declare = declareAbilities};

} // namespace coil::rules
