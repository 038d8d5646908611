#include "core/rules/movement/movement.h"
#include "core/rules/twists/shared.h"

namespace coil::rules {
namespace {

/// A twin that has crashed stays away this long.
constexpr Tick kTwinAbsence = 3 * kTicksPerSecond;
/// In cells, from any head and from whatever lies ahead.
constexpr int kTwinClearance = 4;

/// Half a turn about the middle of the map, which on a cube is the middle of the front.
Pose mirrored(const Surface& surface, Pose pose) {
    constexpr std::array kFaceOpposite{0, 3, 2, 1, 5, 4};
    const FaceCell at = surface.locate(pose.cell);
    return {surface.cellAt(FaceCell{kFaceOpposite[at.face], surface.faceWidth() - 1 - at.x,
                                    surface.faceHeight() - 1 - at.y}),
            opposite(pose.heading)};
}

/// A twin is a snake without a seat. Whenever it is no longer the image of its player, as after a warp that
/// has no image, it vanishes and comes in afresh.
class Twins : public Rule {
public:
    void onRound(World& /*world*/) override { m_twins = {}; }

    void move(World& world, std::span<Snake* const> /*due*/) override {
        for (int seat = 0; seat < world.seatCount(); ++seat)
            if (const Snake* player = world.snakeOf(seat); player && m_twins[seat].snake)
                m_twins[seat].snake->course = opposite(player->course);
    }

    void onAte(World& world, Snake& snake, EntityId item) override {
        if (const int seat = seatOfTwin(snake); seat != kNoSeat && world.snakeOf(seat))
            Movement::feed(world, *world.snakeOf(seat), item);
    }

    void onDied(World& world, Snake& snake, Snake* /*hit*/) override {
        if (const int seat = seatOfTwin(snake); seat != kNoSeat)
            m_twins[seat] = {.returnsAt = world.tick() + kTwinAbsence};
    }

    void afterMoves(World& world) override {
        for (int seat = 0; seat < world.seatCount(); ++seat) {
            Twin& twin = m_twins[seat];
            const Snake* player = world.snakeOf(seat);
            if (twin.snake && (!player || twin.snake->head != mirrored(world.surface(), player->head))) {
                if (twin.snake->alive)
                    world.withdraw(*twin.snake);
                twin = {};
            }
            if (!twin.snake && player && world.body().steering == Steering::Turns &&
                world.tick() >= twin.returnsAt && !world.isFrozen())
                twin.snake = bringIn(world, *player);
            if (twin.snake && player)
                keepInStep(world, *twin.snake, *player);
        }
    }

private:
    struct Twin {
        Snake* snake = nullptr;
        Tick returnsAt = 0;
    };

    int seatOfTwin(const Snake& snake) const {
        const auto found = std::ranges::find(m_twins, &snake, &Twin::snake);
        return found == m_twins.end() ? kNoSeat : static_cast<int>(found - m_twins.begin());
    }

    /// It comes as a head alone, and grows out. Null when that would not be fair just now.
    static Snake* bringIn(World& world, const Snake& player) {
        const Entity& body = world.scene()[player.body];
        const Pose image = mirrored(world.surface(), player.head);
        if (body.movedAt != world.now() || body.place != world.surface().placeOf(player.head) ||
            !world.board().freeCells().contains(image.cell) || isNearAHead(world, image.cell, kTwinClearance))
            return nullptr;
        Pose ahead = image;
        for (int step = 0; step < kTwinClearance; ++step) {
            ahead = world.board().step(ahead);
            if (!world.board().isOpen(ahead.cell))
                return nullptr;
        }
        Snake& twin = world.spawnSnake(kNoSeat, std::array{image});
        twin.lastTurn = player.lastTurn;
        twin.barredFor = player.barredFor;
        world.cue(Cue::Spawned, kNoSeat, 0, world.surface().placeOf(image));
        return &twin;
    }

    static void keepInStep(World& world, Snake& twin, const Snake& player) {
        twin.speed = player.speed;
        twin.due = player.due;
        world.set(twin.body, Field::Period, world.scene()[player.body][Field::Period]);
        shorten(world, twin, world.lengthOf(twin) - world.lengthOf(player));
        twin.growth = world.lengthOf(player) + player.growth - world.lengthOf(twin);
    }

    std::array<Twin, kMaxSeats> m_twins{};
};

void declareTwins(const Level& /*level*/, const SettingValues& /*settings*/, Terms& terms) {
    terms.ask(Phrase("Rules", "A red twin mirrors you and eats for you. Do not run into it."));
}

} // namespace

extern const RuleSpec kTwin{
    .name = "twin",
    .help =
        "Each player has a twin on the opposite side of the board, which makes the opposite moves. Its meals "
        "count for the player, and its body kills like any other. After a crash it is away for 3 seconds. "
        "Girls and serpents get none.",
    .make = makeRule<Twins>,
    .declare = declareTwins,
    .runsFirst = true};

} // namespace coil::rules
