#include "core/rules/twists/shared.h"

#include "core/search/distance.h"

namespace coil::rules {

void addPoints(World& world, const Snake& snake, int points) {
    if (snake.seat != kNoSeat && world.scene().stage().as<Ranking>(Field::Ranking) != Ranking::Life)
        world.set(world.seat(snake.seat).player, Field::Score,
                  std::max(world.scoreOf(snake.seat) + points, 0));
}

void shorten(World& world, Snake& snake, int nodes) {
    if (world.body().isLasting)
        return;
    for (; nodes > 0 && world.lengthOf(snake) > 1 && !world.isProtected(snake.body); --nodes)
        world.trim(snake);
}

void slideItem(World& world, EntityId item, Pose to, Tick duration) {
    world.set(item, Field::Speed, std::max(kUnitsPerCell / duration, 1));
    world.moveItem(item, to.cell, to.heading);
}

int countByFloor(const World& world, int cellsEach, int least, int most) {
    return std::clamp(world.board().freeCells().size() / cellsEach, least, most);
}

bool isNearAHead(const World& world, Cell cell, int steps) {
    return std::ranges::any_of(world.snakes(), [&](const Snake& snake) {
        return snake.alive && stepsBetween(world.surface(), snake.head.cell, cell) < steps;
    });
}

Cell targetOf(const World& world, const Snake& snake) {
    const bool isIgnored =
        world.isOnIce(snake) || (snake.course == opposite(snake.head.heading) && !world.mayReverse(snake));
    return world.board().step({snake.head.cell, isIgnored ? snake.head.heading : snake.course}).cell;
}

bool isAboutToCrash(const World& world, const Snake& snake) {
    const Cell target = targetOf(world, snake);
    if (!world.board().terrain().isFloor(target))
        return true;
    if (world.board().snakeAt(target) == snake.index)
        return !world.allowsSelfCrossing() && world.movesToLeave(snake, target) > 1;
    return !world.board().isOpen(target);
}

bool swerve(const World& world, Snake& snake) {
    constexpr int kAmpleRun = 8;
    if (world.isOnIce(snake))
        return false;
    int longest = 0;
    for (const int turn : {0, 1, -1}) {
        const Heading course = turned(snake.head.heading, turn);
        int run = 0;
        for (Pose pose = world.board().step({snake.head.cell, course});
             run < kAmpleRun && world.board().isOpen(pose.cell); pose = world.board().step(pose))
            ++run;
        if (run > longest) {
            longest = run;
            snake.course = course;
        }
    }
    return longest > 0;
}

} // namespace coil::rules
