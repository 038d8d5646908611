#include "core/match/on_grid.h"

namespace coil {

Input steerOnGrid(Pilot& pilot, const World& world, const Snake& snake) {
    const Offset offset = offsetOf(world.scene()[snake.body].place);
    const int ahead = offset.along(snake.head.heading);
    const int rightOfLane = offset.along(turned(snake.head.heading, 1));
    const bool grazesWall =
        ahead > 0 && !world.board().terrain().isFloor(world.board().step(snake.head).cell);
    if (offset == Offset{} || grazesWall)
        return pilot.steer(world, snake);
    if (ahead != 0)
        return {};
    return {rightOfLane > 0 ? Input::Action::TurnLeft : Input::Action::TurnRight};
}

Snake atNextCentre(const World& world, Snake snake) {
    const Pose next = world.board().step(snake.head);
    if (offsetOf(world.scene()[snake.body].place).along(snake.head.heading) > 0 && next.cell != kNoCell)
        snake.head = next;
    return snake;
}

} // namespace coil
