#include "core/rules/measures.h"
#include "core/rules/movement/snake_placer.h"

namespace coil::rules {
namespace {

constexpr Setting kDelay =
    seconds("respawn-delay", kMilli, "From a death to the next life.", 0, 3600 * kMilli);
constexpr Setting kHold = seconds(
    "respawn-hold", 700, "A person's new snake waits this long, so that they can find it.", 0, 10 * kMilli);
constexpr std::array kRespawnSettings{&kDelay, &kHold};

class Respawn : public Rule {
public:
    explicit Respawn(const RuleContext& context)
        : m_placer(context), m_delay(ticksIn(context[kDelay])), m_hold(ticksIn(context[kHold])) {}

    void onDied(World& world, Snake& snake, Snake* /*hit*/) override {
        if (snake.seat != kNoSeat)
            m_dueAt[snake.seat] = world.tick() + m_delay;
    }

    void onJoined(World& world, int seat) override {
        if (Snake* snake = world.snakeOf(seat))
            world.withdraw(*snake);
        m_dueAt[seat] = 0;
        spawnIfDue(world, seat);
    }

    void onTick(World& world) override {
        for (int seat = 0; seat < world.seatCount(); ++seat)
            spawnIfDue(world, seat);
    }

private:
    void spawnIfDue(World& world, int seat) {
        if (world.snakeOf(seat) || world.tick() < m_dueAt[seat] || world.isFrozen())
            return;
        if (Snake* snake = m_placer.spawnSafely(world, seat)) {
            if (world.controlOf(seat) == Control::Person)
                snake->due += m_hold * kInstantsPerTick;
            world.cue(Cue::Spawned, seat, 0, world.scene()[snake->body].place);
        }
    }

    SnakePlacer m_placer;
    Tick m_delay;
    Tick m_hold;
    std::array<Tick, kMaxSeats> m_dueAt{};
};

} // namespace

extern const RuleSpec kRespawn{.name = "respawn",
                               .help = "A seat without a snake gets a new one, somewhere safe.",
                               .settings = kRespawnSettings,
                               .make = makeRule<Respawn>};

} // namespace coil::rules
