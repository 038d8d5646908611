#include "core/rules/goals/endings.h"
#include "core/rules/haunt/girls.h"
#include "core/rules/haunt/locks/lock_things.h"

namespace coil::rules {
namespace {

constexpr Setting kLifeCount{
    .name = "lives", .min = 1, .max = 99, .standard = 3, .help = "How often a girl can be caught."};
constexpr std::array kLivesSettings{&kLifeCount};

class Lives : public Rule {
public:
    explicit Lives(const RuleContext& context) : m_lives(context[kLifeCount]) {}

    void onOpen(World& world) override {
        for (int seat = 0; seat < world.seatCount(); ++seat)
            world.set(world.seat(seat).player, Field::Lives, m_lives);
    }

    void onTileChanged(World& world, Cell cell) override {
        const auto isThatDoor = [cell](const Thing& thing) {
            return thing.cell == cell && thing.type == kDoor.type;
        };
        if (world.board().terrain().isFloor(cell) &&
            std::ranges::any_of(world.setup().level.things, isThatDoor))
            m_lastDoor = cell;
    }

    void onDied(World& world, Snake& girl, Snake* /*hit*/) override {
        world.add(world.seat(girl.seat).player, Field::Lives, -1);
        m_returnsAt[girl.seat] = world.scene()[girl.body][Field::Until];
        if (!isAnyoneLeft(world, [&world](int seat) { return livesOf(world, seat) > 0; }))
            world.finish(Outcome::Lost, Reason::Died);
    }

    void onTick(World& world) override {
        for (int seat = 0; seat < world.seatCount(); ++seat) {
            if (world.snakeOf(seat) || livesOf(world, seat) <= 0 || world.tick() < m_returnsAt[seat])
                continue;
            const Pose pose = m_lastDoor == kNoCell ? startOf(world.setup().level, seat) : Pose{m_lastDoor};
            world.spawnSnake(seat, std::array{pose});
            world.cue(Cue::Spawned, seat, 0, world.surface().placeOf(pose));
        }
    }

private:
    static int livesOf(const World& world, int seat) {
        return world.scene()[world.seat(seat).player][Field::Lives];
    }

    int m_lives;
    Cell m_lastDoor = kNoCell;
    std::array<Tick, kMaxSeats> m_returnsAt{};
};

void declareLives(const Level& /*level*/, const SettingValues& settings, Terms& terms) {
    terms.lives = valueOf(kLifeCount, settings);
    terms.demand(Challenge::Score);
}

} // namespace

extern const RuleSpec kLives{
    .name = "lives",
    .help = "A girl who is caught returns to the last door opened. With no lives left the match is lost.",
    .settings = kLivesSettings,
    .make = makeRule<Lives>,
    .needs = &kGirls,
    .declare = declareLives};

} // namespace coil::rules
