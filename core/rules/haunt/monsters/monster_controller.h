#pragma once

#include "core/match/world.h"
#include "core/rules/haunt/monsters/monster.h"
#include "core/rules/haunt/monsters/router.h"

namespace coil::rules {

/// In ticks.
struct Timing {
    Tick startle = 0; ///< From spotting prey to the first step.
    Tick search = 0;  ///< Spent looking round at the end of a chase.
    Tick pause = 0;   ///< At each waypoint.
    Tick howl = 0;
    Tick howlInterval = 0;
};

/// The monsters of a match: it lets each look and think, and walks it where its behaviours want it to go.
class MonsterController {
public:
    /// `pace` is a percentage of each monster's speeds. Throws Refusal for a monster of no known kind.
    MonsterController(World& world, Random random, Timing timing, int pace);

    std::span<const Monster> monsters() const { return m_monsters; }
    /// Null when none is there.
    const Monster* monsterAt(Cell cell) const;
    /// How many cells it sees just now.
    static int sightOf(const Monster& monster);

    /// Puts every monster at its post, with nothing on its mind.
    void reset();
    /// One tick. Only the given snakes can be seen.
    void act(std::span<Snake* const> prey);
    void noteTileChange();
    /// Each monster within range goes to look, unless it has its prey in sight.
    void hearNoise(Cell cell, int range);

    // For behaviours.
    Tick tick() const { return m_world.tick(); }
    const Timing& timing() const { return m_timing; }
    Random& random() { return m_random; }
    void cue(Cue cue, const Monster& monster, const Snake& prey);
    /// It is heard at the end of this tick's looking.
    void raiseAlarm(Cell prey) { m_alarm = prey; }

private:
    void look(Monster& monster, std::span<Snake* const> prey);
    void hear(Monster& monster);
    void walk(Monster& monster);
    void chooseGoal(Monster& monster);
    void plan(Monster& monster);
    void arrive(Monster& monster) const;
    void step(Monster& monster, Cell next);
    /// One with a cone that has come home turns to face as it did at first.
    bool isTurnedAtPost(const Monster& monster) const;
    void putAtPost(Monster& monster);
    void moveTo(Monster& monster, const Node& node, Instant at);

    World& m_world;
    Random m_random;
    Timing m_timing;
    int m_pace;
    Router m_router;
    std::vector<Monster> m_monsters;
    std::vector<std::uint16_t> m_monstersOnCell; ///< How many monsters each cell holds.
    std::vector<std::pair<const Snake*, Cell>> m_preyBefore;
    Cell m_alarm = kNoCell;
    int m_work = 0; ///< Cells searched in this tick.
};

} // namespace coil::rules
