#pragma once

#include "core/rules/movement/snake_placer.h"

namespace coil::rules {

extern const Setting kSpeed;

/// What the rules that move snakes have in common: they spawn them, time their moves, and tell of deaths and
/// meals in the same way. A match has exactly one.
class Movement : public Rule {
public:
    explicit Movement(const RuleContext& context);

    void onRound(World& world) override;
    void onSnakeSpawned(World& world, Snake& snake) override;

    /// Adds to what a snake has yet to grow, up to its limit.
    static void grow(Snake& snake, int nodes);
    /// Grows a snake by an item's worth, and tells of the meal. The item stays where it is.
    static void feed(World& world, Snake& snake, EntityId item);

protected:
    /// Lays a seat's snake for a new round. Null when there is no room.
    virtual Snake* spawn(World& world, SnakePlacer& placer, int seat) {
        return placer.spawnAtStart(world, seat);
    }

    /// What grow() would leave the snake to grow.
    static int growthAfter(const Snake& snake, int nodes);
    /// `pace` is in percent of the snake's speed.
    static void schedule(World& world, Snake& snake, int pace = 100);
    /// A snake that asks to turn on ice, or right round when it may not, goes straight on.
    static void ignoreForbiddenTurn(const World& world, Snake& snake);
    /// Moves a head on to a place at any angle, or through the warp that it has entered there.
    static void extendFreely(World& world, Snake& snake, Place place);
    /// Of a snake that runs into a cell that it cannot enter, or into kNoCell.
    static Cause causeOfHitting(const World& world, Cell cell);
    /// The item stays where it is.
    static void tellMeal(World& world, Snake& snake, EntityId item);

    /// Feeds a snake each item whose cell's centre is within reach of its head. The items stay until
    /// removeEaten(), so that all heads that reach one at the same instant get its worth.
    void eatWithin(World& world, Snake& snake, int reach);
    void removeEaten(World& world);

    /// Notes a death of this instant. A snake dies once. `hit` is as for Rule::onDied().
    void markDead(Snake& snake, Death death, Snake* hit = nullptr);
    /// Spares those that are protected.
    void killMarked(World& world);
    /// Ends the instant's deaths.
    void tellDeaths(World& world);

private:
    struct Victim {
        Snake* snake;
        Death death;
        Snake* hit;
    };

    SnakePlacer m_placer;
    int m_speed;
    std::vector<Victim> m_victims;
    std::vector<Cell> m_eaten;
};

} // namespace coil::rules
