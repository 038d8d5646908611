#pragma once

#include <array>
#include <cstdint>

// The words that a Scene is described in. Their numbers are part of scene hashes and of replays: add at the
// end only, before any Count.

namespace coil {

inline constexpr int kMaxSeats = 8;
inline constexpr int kNoSeat = -1;
constexpr bool isSeatNumber(int seat) {
    return seat >= 0 && seat < kMaxSeats;
}

/// Teams count from 1.
inline constexpr int kNoTeam = 0;
inline constexpr int kMaxTeams = 4;

inline constexpr int kTintCount = 8;
/// The most that a monster's sight may reach, in cells.
inline constexpr int kMostSight = 32;

/// A ribbon's nodes are its blocks, this many to a cell.
inline constexpr int kBlocksPerCell = 5;
/// A serpent is one cell wide. Its nodes are its vertebrae, this many to a cell.
inline constexpr int kVertebraePerCell = 2;
/// A trail's nodes are the centres of discs, this many to a cell.
inline constexpr int kDiscsPerCell = 4;

/// What an entity is, as far as views must treat it differently.
enum class Kind : std::uint8_t {
    None,   ///< An unused id.
    Stage,  ///< The match as a whole.
    Player, ///< A seat's standing. It has no place.
    Body,   ///< Something with a trail.
    Item,   ///< Something to eat or collect.
    Prop,   ///< Something that stands on the floor and is not collected.
    Banner, ///< Text across every face.
    Actor,  ///< Something that moves and has no trail. See actor.h.
    /// What a seat's button does. It costs its Value, cools down from Since to Until, and has State 1 while
    /// it can be paid for. It has no place.
    Ability,
    Monster, ///< Something that walks from cell to cell, on a trail of one node. Its State is a MonsterState.
    Memory,  ///< Which of the cells near its place have been lit. See memory.h.
    Count,
};

/// Which picture stands for an entity.
enum class Figure : std::uint8_t {
    Snake,
    Apple,
    Orb,
    Warp,
    WarpEntry,
    WarpExit,
    Highscore,
    Rival,
    PowerUp,
    WallWarning,
    Ribbon, ///< A body of overlapping blocks, each one cell wide.
    Berry,
    Fruit,
    Star,
    Parry,
    Charge,
    Girl,
    Key,
    Door,
    Exit,
    Ghost,
    Runner,
    Glower,
    Hound,
    Serpent,
    BrokenTail, ///< A Dying body that lies from Since to Until, unless its Owner takes it back.
    Vertebra,   ///< An item.
    /// A prop whose place is its centre and whose Value is its side in cells. Its State is 1 once it is a
    /// ruin, which it has been Since.
    WoodenBuilding,
    StoneBuilding, ///< Likewise.
    Villager,      ///< An actor. Its State is a VillagerState.
    Ice,           ///< An actor. Its State is 1 once it has been parried.
    Witch,         ///< A prop that summons from Since to Until, looking at her serpent's head.
    /// A prop on the visual centre of a loop that closed at Since. The cells inside were scorched at that
    /// tick, and none is further from it than its Value in cells.
    Blast,
    OpenLocker,
    ShutLocker, ///< The same prop, while someone hides in it.
    Marble,     ///< An actor, and the ability to throw one.
    IceTower,   ///< A building. Parried ice silences it until FrozenUntil.
    Keep,       ///< Likewise. It falls once loops have taken its Lives, and takes no harm until SafeUntil.
    FormingIce, ///< An actor that stands from Since to Until, and then flies off as Ice.
    /// A prop with a Lock. Its State is 1 while it is open, and last changed at Since. Bars run along its
    /// angle.
    Gate,
    Plate,      ///< Likewise, with State 1 while a body lies on it.
    Switch,     ///< Likewise, with State 1 while its colour's gates are the other way than at first.
    Sign,       ///< A prop that takes no part in a match. Its words are in the level.
    Spawner,    ///< A prop on which food keeps appearing.
    NextFood,   ///< A prop where the next food of a trail will lie.
    ZoneCorner, ///< A prop in a corner of a food zone. It faces along the zone's edge, clockwise.
    FoodZone,   ///< A prop that stands for a whole zone, in the editor.
    GoldenApple,
    Toadstool, ///< A prop that poisons a head.
    Skin,      ///< A harmless prop that may turn into a Stone at Until.
    Stone,     ///< A prop that is in the way like a wall.
    // Items that give a power. Each also stands for that, as a body's Power.
    ShieldPower,
    GhostPower,
    MagnetPower,
    SlowPower,
    CutPower,
    Trail, ///< A body whose Value is its radius in fixed-point units. It is the newest stretch of a trail.
    LaidTrail, ///< An older stretch: a Dying body that stays, and still kills.
    // Pick-ups. Each also stands for its effect, as a body's Power.
    FastSelf,
    SlowSelf,
    ThinSelf,
    SquareSelf,
    FastOthers,
    SlowOthers,
    FatOthers,
    SquareOthers,
    Wipe,
    Count,
};
inline constexpr Figure kNoPower{};

enum class Theme : std::uint8_t { Lawn, Glow, Neon, Ribbon, School, Snow, Glacier, Stars, Count };
enum class BodyState : std::uint8_t { Alive, Dying };
enum class Control : std::uint8_t {
    Bot,
    Person,
    Assisted, ///< A person's seat, handed to a bot for now.
};
enum class Outcome : std::uint8_t { Running, Won, Lost, Drawn, Abandoned };
/// Why a match, or one of its rounds, has ended.
enum class Reason : std::uint8_t {
    None,
    Quit,
    Died, ///< Nobody is left to play on.
    Time,
    BoardFull,
    Rounds,
    Escaped,
    Razed, ///< Every building has fallen, which all seats achieve together.
    Goal,  ///< The level's own Goal was met.
    Moves, ///< They have run out.
    Count,
};
inline constexpr std::array kReasonNames{"unfinished", "quit",    "died",  "time", "board-full",
                                         "rounds",     "escaped", "razed", "goal", "moves"};
static_assert(kReasonNames.size() == static_cast<int>(Reason::Count));
/// What a snake died of.
enum class Cause : std::uint8_t {
    None,
    Wall,
    Edge,
    Self,
    Snake,
    HeadOn,
    Monster,
    Ice,
    Spikes,
    Pit,
    Gate,
    OneWay,
    Count
};
inline constexpr std::array kCauseNames{"unknown", "wall", "edge",   "self", "snake", "head-on",
                                        "monster", "ice",  "spikes", "pit",  "gate",  "one-way"};
static_assert(kCauseNames.size() == static_cast<int>(Cause::Count));
/// What a level's table of best scores holds.
enum class Ranking : std::uint8_t {
    Undeclared,
    Score,
    Life, ///< The length at which one life ended.
    Time, ///< The time taken to reach the goal.
};
/// What it takes to clear a level. Of several that its rules declare, the last in this list holds.
enum class Challenge : std::uint8_t {
    Endless, ///< To score above par. The match goes on until someone quits.
    Score,   ///< To score above par, and play to the end.
    Goal,    ///< To reach its goal.
};
/// What a level asks for in place of its mode's own way to win.
enum class Goal : std::uint8_t { Mode, Eat, Length, Score, Survive, Count };
/// What a monster is doing.
enum class MonsterState : std::uint8_t {
    Resting,
    Wandering,
    Chasing,   ///< It sees its prey.
    Searching, ///< It is bound for where its prey was last seen, or looks round there.
    Howling,
    Returning,
};
/// The State of a door or an exit.
enum class LockState : std::uint8_t { Locked, Unlocked, Open };
/// What a villager is doing from Since to Until.
enum class VillagerState : std::uint8_t {
    Strolling,
    Fleeing,
    WindingUp, ///< It throws at Until.
    Watching,  ///< Its ice is in the air.
};
/// How people steer a match's bodies.
enum class Steering : std::uint8_t {
    Turns, ///< Each press is one turn.
    Steps, ///< Aim along a heading while a key is held, and None to stand.
    Free,  ///< Aim at any angle, TurnLeft or TurnRight while a key is held, and None to go straight on.
};

/// The numbers that an entity can carry. Each is 0 until it is set.
enum class Field : std::uint8_t {
    Figure,
    Owner,   ///< A seat plus one, or 0 for nobody. On the stage: the winner.
    State,   ///< A body's BodyState, a player's Control, the stage's Outcome.
    Value,   ///< An item's growth, a warp's number, a banner's number, the record on the stage.
    Since,   ///< The tick at which a timed state began.
    Until,   ///< The tick at which the entity goes; on the stage, at which time is up.
    Period,  ///< Instants from a body's last move to its next.
    PulseAt, ///< The tick at which a body's player last asked for it to pulse.
    Score,
    Deaths,
    Wins, ///< Rounds that a player has taken; on the stage, how many take the match.
    Round,
    Theme,
    NoCountdown,    ///< 1 on the stage of a match that opens at once, because it waits for the first key.
    RestartsAtOnce, ///< 1 on the stage of a match that is to be started afresh as soon as it is lost.
    Steering,       ///< On the stage.
    Lives,          ///< What a player has left.
    /// On the stage: how many things, pictured by its Figure, must be found or destroyed. On a player: the
    /// target of the level's Goal.
    Goal,
    Progress,    ///< How much of that has been achieved.
    Light,       ///< On a dark stage: how many cells the light of each seat's head reaches.
    Lock,        ///< The colour of a key or door, counting from 0.
    SafeUntil,   ///< The tick until which monsters neither see nor touch a body; on a player, nor ice.
    Speed,       ///< Fixed-point units that an actor goes in a tick, or that an item came at.
    FrozenUntil, ///< On a player: the tick at which its serpent thaws.
    ActiveUntil, ///< The tick until which an ability that was used at Since has its effect.

    // Annotations. The first seven are on the stage.
    Ranking,
    Challenge,
    Par, ///< The score that a seat has without doing anything.
    Reason,
    RoundWinner, ///< Between rounds: a seat plus one, or 0 for a draw.
    StoppedAt,   ///< The tick at which the match's clock stands, or 0 while it runs.
    Helped,      ///< 1 once no score of the match can enter the people's table.
    Cause,       ///< Of a player's last death, or on the dying body of a snake without a seat.
    DealtBy,     ///< Beside a Cause: a seat plus one, or 0 for nobody.
    LastLength,  ///< Of a player's last snake, when that ended.

    HiddenAt,  ///< While monsters can neither see nor touch a girl: the tick at which her locker shuts.
    GoalKind,  ///< The stage's Goal.
    MovesLeft, ///< On the stage of a level that limits them.
    Cone,      ///< On a monster that does not see all round: the width of its sight, in degrees.
    Sight,     ///< Beside a Cone: how many cells it reaches.
    Tint,      ///< An annotation on a monster: one of the tints, counting from 1.
    Power,     ///< The Figure of the power that a body has until its ActiveUntil.
    Team,      ///< Of a player, and of its bodies.
    DiedAt,    ///< An annotation on a player: the tick of its last death.
    Count,
};

/// An annotation explains a match to those who watch it, and is no part of how it went. Hashes leave it out,
/// so replays that lack it still agree with the rules.
constexpr bool isAnnotation(Field field) {
    return (field >= Field::Ranking && field <= Field::LastLength) || field == Field::Tint ||
           field == Field::DiedAt;
}

/// Something that is seen or heard once and leaves no state.
enum class Cue : std::uint8_t {
    Ate,          ///< value: the growth
    Died,         ///< value: the length. See Field::Cause for why.
    Spawned,      ///< A snake appeared during play.
    Warped,       ///< place: the exit
    Bounty,       ///< value: the growth
    RoundOver,    ///< seat: the winner, if any
    Result,       ///< value: a final score that belongs in the people's table
    Record,       ///< value: a score above the people's record
    BotRecord,    ///< value: a score above the bots' record
    WallWarning,  ///< place: where a wall will rise
    WallRose,     ///< place: the new wall
    RivalArrived, ///< place: its head
    Expired,      ///< An item ran out. value: its growth
    RivalCrashed, ///< seat: the player that it ran into; value: the points
    Cleared,      ///< seat: who has won a level that is played against the clock; value: the ticks taken
    KeyTaken,     ///< value: its Lock
    DoorOpened,   ///< value: its Lock
    DoorRattled,  ///< A door was tried without its key. value: its Lock
    ExitOpened,   ///< The last key was found. place: the exit
    Spotted,      ///< seat: who is chased now; value: the monster's Figure; place: the monster
    Alarm,        ///< seat: who was given away; value and place as for Spotted
    Caught,       ///< seat: who was touched, and dies; value and place as for Spotted
    Summoned,     ///< A serpent sets out. place: its head
    LoopClosed,   ///< value: the Progress that it made; place: its visual centre
    Razed,        ///< value: the building's side in cells; place: its centre
    VillagerFell, ///< place: the villager
    WoundUp,      ///< seat: the target; place: the villager
    Thrown,       ///< seat: the target; place: the villager
    Shattered,    ///< place: the ice
    Parried,      ///< place: the ice
    TailBroke,    ///< value: the vertebrae that fell; place: the break
    TailRegained, ///< value: the vertebrae; place: the head
    Frozen,       ///< value: the flames that are left; place: the head
    AbilityUsed,  ///< value: its Figure; place: the head
    Refused,      ///< An ability is cooling down or cannot be paid for. value and place as for AbilityUsed
    Hid,          ///< place: the locker
    Clattered,    ///< value: how many cells away it is heard; place: where a marble has landed
    Cracked,      ///< A keep has withstood a loop. value: the loops still needed; place: its centre
    Silenced,     ///< Parried ice has hit the tower or keep that it came from. place: its centre
    GoalMet,      ///< seat: who met the level's Goal; place: their head
    Switched,     ///< value: its Lock; place: the switch
    PlatePressed, ///< value: its Lock; place: the plate
    GatesOpened,  ///< value: their Lock; place: one of them
    GatesShut,    ///< Likewise.
    Crumbled,     ///< place: the new pit
    SpikesRose,   ///< place: spikes near a head
    Slid,         ///< A head has come onto ice. place: the head
    PaceChanged,  ///< A head has come onto fast or slow floor. value: its pace in percent; place: the head
    Bounced,      ///< Moving food has turned at an obstacle. place: the food
    Poisoned,     ///< value: what it cost; place: the head
    Swapped,      ///< Head and tail have changed places. place: the new head
    Shed,         ///< place: the skin
    Cut,          ///< A tail was cut off. value: its nodes; place: the cut
    PowerGained,  ///< value: its Figure
    PowerEnded,   ///< place: the head
    Shielded,     ///< A shield was used up. place: the head
    Count,
};

} // namespace coil
