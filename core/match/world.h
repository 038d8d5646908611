#pragma once

#include "core/match/blocks.h"
#include "core/match/board.h"
#include "core/match/rule.h"
#include "core/match/setup.h"
#include "core/scene/cell_lists.h"
#include "core/scene/standings.h"

#include <deque>
#include <set>
#include <utility>

namespace coil {

struct Snake {
    SnakeIndex index = kNoSnake;
    int seat = kNoSeat;
    EntityId body = kNoEntity;
    bool alive = false;
    Pose head;
    Heading course = Heading::East; ///< What its pilot asked for at the move being made.
    Input asked;                    ///< The same, as it was asked.
    int growth = 0;                 ///< Moves for which the tail will stay where it is.
    int growthLimit =
        1'000'000'000;      ///< The most that `growth` may be. This leaves room in an int for a length.
    int freeTurn = 0;       ///< An angle by which it may turn at any move, however stiff its kind of body.
    int speed = 0;          ///< Thousandths of a cell a second.
    Instant due = kNever;   ///< The next move.
    Pilot* pilot = nullptr; ///< Set by a rule that steers this snake in place of its seat.
    bool waiting = false;   ///< It stays where it is until its pilot asks for something.
    int lastTurn = 0;       ///< Quarter turns to the right, 0 to 3.
    int barredFor = 0;      ///< Moves until turning that way again would clear the body.
    bool isGhost = false;   ///< No body harms it.

    bool isBarredFrom(int quarterTurns) const { return barredFor > 0 && (quarterTurns & 3) == lastTurn; }
};

/// A living ribbon's block, as one of the cells that it touches sees it.
struct Block {
    Trail::Serial serial;
    Offset centre;
    SnakeIndex snake;

    bool operator==(const Block&) const = default;
};

struct Seat {
    EntityId player = kNoEntity;
    SnakeIndex snake = kNoSnake; ///< While it lives.
    std::int64_t moves = 0;
    bool isScored = false; ///< Its latest life has been counted, and must not enter a table again.
};

/// The state that a match's rules share, and the operations that keep Board and Scene in step.
/// Rules get it to change; bots get it to read.
class World {
public:
    /// Refuses more seats than there can be.
    World(Setup setup, RuleSet rules);

    const Setup& setup() const { return m_setup; }
    const BodySpec& body() const { return m_body; }
    const Scene& scene() const { return m_scene; }
    const Board& board() const { return m_board; }
    const Surface& surface() const { return m_scene.surface(); }
    Tick tick() const { return m_scene.tick(); }
    /// The instant of the moves being made, or else the end of the tick.
    Instant now() const { return m_now; }

    /// Calls a hook on every rule.
    template <class Hook, class... Arguments>
    void notifyRules(Hook hook, Arguments&&... arguments) {
        for (const auto& rule : m_rules)
            (*rule.*hook)(*this, arguments...);
    }

    /// State that some rules share among themselves and with bots. It is made from the World on first use.
    template <class Part>
    Part& part() {
        if (!findPart<Part>())
            m_parts.emplace_back(&kPartKey<Part>, std::make_shared<Part>(*this));
        return *const_cast<Part*>(findPart<Part>());
    }
    /// Working memory as large as the board, which bots use in turn. None may count on what it left there.
    template <class Memory>
    Memory& scratch() const {
        if (!findPart<Memory>())
            m_parts.emplace_back(&kPartKey<Memory>, std::make_shared<Memory>(board()));
        return *const_cast<Memory*>(findPart<Memory>());
    }
    /// Null unless a rule has used it.
    template <class Part>
    const Part* findPart() const {
        for (const auto& [key, part] : m_parts)
            if (key == &kPartKey<Part>)
                return static_cast<const Part*>(part.get());
        return nullptr;
    }

    // The scene.
    template <class Alternative>
    void apply(const Alternative& change) {
        m_scene.apply(change);
        m_changes.emplace_back(change);
    }
    EntityId spawn(Kind kind, Place place = {});
    /// Takes the kind, place and fields of a model.
    EntityId spawn(const Entity& model);
    template <class Value>
    void set(EntityId id, Field field, Value value) {
        if (m_scene[id][field] != static_cast<std::int32_t>(value))
            apply(change::Set{id, field, static_cast<std::int32_t>(value)});
    }
    void add(EntityId id, Field field, int amount) { set(id, field, m_scene[id][field] + amount); }
    /// A Result, Record or Cleared is dropped unless the seat isRanked().
    void cue(Cue cue, int seat, int value = 0, Place place = {});
    /// Not for the body of a living snake.
    void remove(EntityId id);
    void removeAfter(EntityId id, Tick ticks);
    /// What removeAfter() was called for, and has not gone yet.
    std::span<const EntityId> expiring() const { return m_expiring; }
    /// From now on no rule may harm or destroy the entity, or the snake whose body it is.
    void protect(EntityId id) { m_protected.insert(id); }
    bool isProtected(EntityId id) const { return m_protected.contains(id); }
    EntityId placeItem(Cell cell, Figure figure, int growth);
    /// The cell must hold no item.
    void moveItem(EntityId item, Cell cell, Heading heading = Heading::East);
    /// An item on each free cell where the level's map has food.
    void placeDrawnFood(Figure figure, int growth);
    int itemCount(Figure figure) const { return m_itemCounts[static_cast<int>(figure)]; }
    /// Raises or levels a wall on a cell that was free when the match began.
    void setTile(Cell cell, Tile tile);
    /// From now on nothing spawns where the walls that have risen keep every start out.
    void findReachableFloor() { m_board.findReachable(setup().level.starts); }
    /// The same for an entity that is in the way like a wall, and shows itself.
    void setBlocked(Cell cell, bool isBlocked) {
        m_board.setTile(cell, isBlocked ? Tile::Wall : Tile::Floor);
    }

    // Seats.
    int seatCount() const { return static_cast<int>(m_seats.size()); }
    /// Any other number breaks the contract of each function that takes a seat, except where it takes
    /// kNoSeat.
    bool hasSeat(int seat) const { return seat >= 0 && seat < seatCount(); }
    Seat& seat(int seat) { return const_cast<Seat&>(std::as_const(*this).seat(seat)); }
    const Seat& seat(int seat) const {
        COIL_ASSERT(hasSeat(seat));
        return m_seats[seat];
    }
    void addSeat(Control control);
    void setControl(int seat, Control control);
    Control controlOf(int seat) const { return m_scene[this->seat(seat).player].as<Control>(Field::State); }
    int scoreOf(int seat) const { return m_scene[this->seat(seat).player][Field::Score]; }
    /// The first seat of a seat's team, or the seat itself if it has none. Each side wins or loses as one.
    int sideOf(int seat) const;
    /// Either may be kNoSeat. A seat is its own ally.
    bool areAllies(int one, int other) const {
        return one == other || (one != kNoSeat && other != kNoSeat && sideOf(one) == sideOf(other));
    }
    /// From now on no score of this match enters the people's table.
    void noteHelp() { set(kStage, Field::Helped, 1); }
    bool wasHelped() const { return m_scene.stage()[Field::Helped] != 0; }
    /// A person plays the seat, and nobody has had help in this match.
    bool isRanked(int seat) const {
        return seat != kNoSeat && controlOf(seat) == Control::Person && !wasHelped();
    }

    // Snakes. A reference stays valid for the whole match, but a dead snake's place is used again.
    std::deque<Snake>& snakes() { return m_snakes; }
    const std::deque<Snake>& snakes() const { return m_snakes; }
    /// Null unless the seat has a living snake.
    Snake* snakeOf(int seat);
    const Snake* snakeOf(int seat) const;
    const Trail& trailOf(const Snake& snake) const { return m_scene[snake.body].trail; }
    int lengthOf(const Snake& snake) const { return trailOf(snake).size(); }
    /// Only a head alone may turn right round.
    bool mayReverse(const Snake& snake) const { return lengthOf(snake) == 1; }
    bool isOnIce(const Snake& snake) const { return m_board.terrain().tileAt(snake.head.cell) == Tile::Ice; }
    Cell tailOf(const Snake& snake) const { return surface().cellAt(trailOf(snake).tail().place); }
    /// How many more cells a snake must go to leave one of its cells, unless it eats meanwhile.
    int movesToLeave(const Snake& snake, Cell cell) const {
        const auto tail = static_cast<std::uint32_t>(trailOf(snake).tailSerial());
        return cellsSpannedBy(static_cast<int>(m_serials[cell] - tail) + 1 + snake.growth);
    }

    /// From now on no snake is harmed by its own body.
    void allowSelfCrossing() { m_allowsSelfCrossing = true; }
    bool allowsSelfCrossing() const { return m_allowsSelfCrossing; }
    int nodesPerCell() const { return m_body.nodesPerCell; }
    /// The cells that a run of nodes touches behind a head on a cell's centre, that cell included.
    int cellsSpannedBy(int nodes) const {
        return nodesPerCell() == 1 ? nodes : (nodes + 2 * nodesPerCell() - 2) / nodesPerCell();
    }
    /// Only for Occupancy::Blocks.
    const CellLists<Block>& blocks() const { return m_blocks; }

    /// Lays a new snake on open cells, given from tail to head. A `length` must span them all, and what does
    /// not fit on them grows out later; without one the snake just fills them.
    Snake& spawnSnake(int seat, std::span<const Pose> poses, std::optional<int> length = {});
    /// Moves the head on to a node, which lies in the cell of `pose`.
    void extend(Snake& snake, Pose pose, const Node& node) { occupy(snake, pose, node, m_now); }
    /// Takes the tail off its cell.
    void trim(Snake& snake);
    /// Makes the tail the head. Only for Occupancy::Cells.
    void reverse(Snake& snake);
    /// Ends a snake: it leaves the board at once, and its body flashes for a second.
    void kill(Snake& snake, Death death);
    /// Ends a snake without a trace.
    void withdraw(Snake& snake);

    // The course of the match.
    /// Clears away snakes and items, and lets the rules set up again.
    void beginRound();
    /// While the match is being set up a rule may throw a Refusal. Later it must make do.
    bool isOpening() const { return tick() == 0; }
    /// Whether a seat that is out must wait for the next round.
    void playInRounds(bool isSo) { m_isInRounds = isSo; }
    bool isInRounds() const { return m_isInRounds; }
    /// No snake moves until the next round.
    void endRound(int winner);
    bool isFrozen() const { return m_frozen; }
    void finish(Outcome outcome, Reason reason, int winner = kNoSeat);
    Outcome outcome() const { return m_scene.stage().as<Outcome>(Field::State); }

private:
    friend class Match;

    /// Its address stands for the type.
    template <class Part>
    static constexpr char kPartKey = 0;

    void layMap();
    void occupy(Snake& snake, Pose pose, const Node& node, Instant at);
    void vacate(const Snake& snake, Trail::Serial serial);
    void markBlock(const Snake& snake, Trail::Serial serial, bool isThere);
    void takeOffBoard(Snake& snake);
    void removeExpired();

    Setup m_setup;
    BodySpec m_body;
    std::vector<std::unique_ptr<Rule>> m_rules;
    mutable std::vector<std::pair<const void*, std::shared_ptr<void>>> m_parts;
    Scene m_scene;
    Board m_board;
    std::vector<std::uint32_t>
        m_serials; ///< Per cell, the low bits of the serial of the last node laid there.
    CellLists<Block> m_blocks;
    std::vector<Change> m_changes;
    std::vector<EntityId> m_spareIds;
    std::vector<EntityId> m_expiring;
    std::set<EntityId> m_protected;
    std::array<int, static_cast<int>(Figure::Count)> m_itemCounts{}; ///< By Figure.
    std::vector<Seat> m_seats;
    std::deque<Snake> m_snakes;
    Instant m_now = 0;
    bool m_frozen = false;
    bool m_isInRounds = false;
    bool m_allowsSelfCrossing = false;
};

} // namespace coil
