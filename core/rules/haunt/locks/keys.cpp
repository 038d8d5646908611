#include "core/match/world.h"
#include "core/modes/modes.h"
#include "core/rules/blaze/buildings.h"
#include "core/rules/goals/goal.h"
#include "core/rules/haunt/locks/key_check.h"
#include "core/rules/haunt/locks/key_placement.h"
#include "core/rules/haunt/locks/lock_things.h"

#include <utility>

namespace coil::rules {
namespace {

constexpr std::array kKeyThings{&kKey, &kDoor, &kExit};

/// All seats share the keys, and the first at the exit wins.
class Keys : public Rule {
public:
    void onOpen(World& world) override {
        const Level& level = world.setup().level;
        for (const Thing* door : thingsOf(level, kDoor))
            m_doors.push_back({door->cell, world.spawn(kDoor.makeEntity(level, *door))});
        for (const Thing* exit : thingsOf(level, kExit))
            m_exits.push_back({exit->cell, world.spawn(kExit.makeEntity(level, *exit))});
        m_ownsCounter = !usesRule(level, kBuildings);
        if (m_ownsCounter)
            world.set(kStage, Field::Figure, Figure::Key);
        lockDoors(world);
    }

    void onRound(World& world) override {
        lockDoors(world);
        m_taken.clear();
        for (const Thing* key : thingsOf(world.setup().level, kKey)) {
            if (const EntityId other = world.board().itemAt(key->cell); other != kNoEntity)
                world.remove(other);
            world.set(world.placeItem(key->cell, Figure::Key, 0), Field::Lock, (*key)[kLockColour]);
        }
        if (m_ownsCounter) {
            world.set(kStage, Field::Goal, world.itemCount(Figure::Key));
            world.set(kStage, Field::Progress, 0);
        }
        m_hasAllKeys = world.itemCount(Figure::Key) == 0;
        for (const Fixture& exit : m_exits)
            world.set(exit.id, Field::State,
                      m_hasAllKeys && !awaitsGoal(world) ? LockState::Open : LockState::Locked);
    }

    void onAte(World& world, Snake& snake, EntityId item) override {
        const Entity& key = world.scene()[item];
        if (key.figure() != Figure::Key || std::ranges::count(m_taken, item) > 0)
            return;
        m_taken.push_back(item);
        world.cue(Cue::KeyTaken, snake.seat, key[Field::Lock], key.place);
        if (m_ownsCounter)
            world.add(kStage, Field::Progress, 1);
        m_hasNewKey = true;
        if (snake.seat != kNoSeat)
            world.add(world.seat(snake.seat).player, Field::Score, 1);
        for (const Fixture& door : m_doors)
            if (world.scene()[door.id][Field::Lock] == key[Field::Lock] &&
                stateOf(world, door) == LockState::Locked)
                world.set(door.id, Field::State, LockState::Unlocked);
        // Keys that are taken in one instant may all lie there until it ends.
        const auto liesThere = [&world](EntityId id) {
            return world.scene()[id].kind == Kind::Item && world.scene()[id].figure() == Figure::Key;
        };
        m_hasAllKeys = world.itemCount(Figure::Key) == std::ranges::count_if(m_taken, liesThere);
        openExitsIfDue(world, snake.seat);
    }

    void onTick(World& world) override { openExitsIfDue(world, kNoSeat); }

    void afterMoves(World& world) override {
        openExitsIfDue(world, kNoSeat);
        // A snake cannot stop at a door, so the key itself opens it.
        if (std::exchange(m_hasNewKey, false) && world.body().steering != Steering::Steps)
            for (const Fixture& door : m_doors)
                tryDoor(world, door, kNoSeat, false);
        for (const Snake& snake : world.snakes()) {
            if (!snake.alive || snake.seat == kNoSeat || world.isFrozen())
                continue;
            const Cell ahead = world.board().step(snake.head).cell;
            const bool isNew = std::exchange(m_facing[snake.seat], ahead) != ahead;
            if (!world.board().terrain().isFloor(ahead))
                if (const auto door = std::ranges::find(m_doors, ahead, &Fixture::cell);
                    door != m_doors.end())
                    tryDoor(world, *door, snake.seat, isNew);
            if (const auto exit = std::ranges::find(m_exits, snake.head.cell, &Fixture::cell);
                exit != m_exits.end() && stateOf(world, *exit) == LockState::Open) {
                world.cue(Cue::Cleared, snake.seat, ticksPlayed(world.scene()),
                          world.scene()[exit->id].place);
                world.finish(Outcome::Won, Reason::Escaped, snake.seat);
            }
        }
    }

private:
    struct Fixture {
        Cell cell;
        EntityId id;
    };

    static LockState stateOf(const World& world, const Fixture& fixture) {
        return world.scene()[fixture.id].as<LockState>(Field::State);
    }

    void lockDoors(World& world) const {
        const int free = world.board().freeCells().size();
        for (const Fixture& door : m_doors) {
            world.set(door.id, Field::State, LockState::Locked);
            if (world.board().terrain().isFloor(door.cell))
                world.setTile(door.cell, Tile::Wall);
        }
        if (world.board().freeCells().size() != free)
            world.findReachableFloor();
    }

    void openExitsIfDue(World& world, int seat) const {
        if (!m_hasAllKeys || m_exits.empty() || stateOf(world, m_exits.front()) == LockState::Open ||
            awaitsGoal(world))
            return;
        for (const Fixture& exit : m_exits)
            world.set(exit.id, Field::State, LockState::Open);
        world.cue(Cue::ExitOpened, seat, 0, world.scene()[m_exits.front().id].place);
    }

    static void tryDoor(World& world, const Fixture& door, int seat, bool isFirstTry) {
        const Entity& entity = world.scene()[door.id];
        if (stateOf(world, door) == LockState::Unlocked) {
            world.set(door.id, Field::State, LockState::Open);
            world.set(door.id, Field::Since, world.tick());
            world.setTile(door.cell, Tile::Floor);
            world.cue(Cue::DoorOpened, seat, entity[Field::Lock], entity.place);
        } else if (isFirstTry) {
            world.cue(Cue::DoorRattled, seat, entity[Field::Lock], entity.place);
        }
    }

    std::vector<Fixture> m_doors;
    std::vector<Fixture> m_exits;
    std::vector<EntityId> m_taken; ///< The keys taken in this round.
    bool m_ownsCounter = true;     ///< The stage has one Goal, and a town counts its buildings there.
    bool m_hasNewKey = false;
    bool m_hasAllKeys = false;
    std::array<Cell, kMaxSeats> m_facing{}; ///< The cell ahead of each head, when it was last looked at.
};

void declareKeys(const Level& level, const SettingValues& settings, Terms& terms) {
    const bool hasKeys = !thingsOf(level, kKey).empty();
    terms.allow(Goal::Score, hasKeys);
    if (goalOf(settings) != Goal::Mode && hasKeys)
        terms.ask(Phrase("Rules", "Find every key too, and reach the exit."),
                  Phrase("Rules", "Find every key too. The first at the exit wins."));
    else if (goalOf(settings) != Goal::Mode)
        terms.ask(Phrase("Rules", "Reach the exit once it opens."),
                  Phrase("Rules", "Once the exit opens, the first there wins."));
    else if (!hasKeys && !thingsOf(level, kExit).empty())
        terms.ask(Phrase("Rules", "Reach the exit."), Phrase("Rules", "The first at the exit wins."));
    else
        terms.ask(Phrase("Rules", "Find every key and reach the exit."),
                  Phrase("Rules", "Find every key together. The first at the exit wins."));
    terms.rankBy(Ranking::Time);
    terms.demand(Challenge::Goal);
}

} // namespace

extern const RuleSpec kKeys{.name = "keys",
                            .help =
                                "Keys open the doors of their colour. With every key found, the exit wins.",
                            .make = makeRule<Keys>,
                            .things = kKeyThings,
                            .check = checkLocks,
                            .addMissingThings = placeKeysAndExit,
                            .declare = declareKeys};

} // namespace coil::rules
