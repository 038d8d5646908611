#include "core/rules/movement/parade.h"

#include "core/base/refusal.h"
#include "core/level/thing_spec.h"
#include "core/match/world.h"
#include "core/search/tracks.h"

#include <algorithm>

namespace coil::rules {
namespace {

/// Tracks keep off things, so that nobody on parade takes a key or leaves by an exit.
Terrain terrainWithoutThings(const World& world) {
    Terrain terrain = world.board().terrain();
    for (const Cell cell : cellsOfThings(world.setup().level))
        terrain.setTile(cell, Tile::Wall);
    return terrain;
}

class Parade : public Rule, public Pilot {
public:
    void onOpen(World& world) override { world.noteHelp(); }

    void onRound(World& world) override {
        std::vector<int> seats;
        for (int seat = 0; seat < world.seatCount(); ++seat)
            if (world.controlOf(seat) == Control::Bot)
                seats.push_back(seat);
        if (seats.empty())
            return;

        const int length = world.cellsSpannedBy(world.setup().parade);
        const std::vector<Track> tracks =
            layTracks(terrainWithoutThings(world), static_cast<int>(seats.size()), length + 1);
        if (tracks.size() < seats.size() && world.isOpening())
            throw Refusal("the level has no room for " + std::to_string(seats.size()) + " closed tracks of " +
                          std::to_string(length) + " cells; ask for a shorter parade or fewer bots");
        m_courses.resize(world.surface().cellCount());
        for (std::size_t index = 0; index < tracks.size(); ++index)
            lay(world, seats[index], tracks[index]);
        for (EntityId id = 0; id < std::ssize(world.scene().entities()); ++id)
            if (world.scene()[id].kind == Kind::Prop)
                world.protect(id);
    }

    Input steer(const World& world, const Snake& snake) override {
        const Heading course = m_courses[snake.head.cell];
        const Cell next = world.board().step({snake.head.cell, course}).cell;
        if (const SnakeIndex index = world.board().snakeAt(next);
            index != kNoSnake && world.lengthOf(snake) > 1)
            if (const Snake& other = world.snakes()[index];
                other.due != world.now() || world.movesToLeave(other, next) > 1)
                m_runOver.emplace_back(index, snake.index);
        return Input::towards(course);
    }

    void afterMoves(World& world) override {
        for (const auto& [index, by] : m_runOver) {
            if (Snake& snake = world.snakes()[index]; snake.alive && !world.isProtected(snake.body)) {
                world.kill(snake, {Cause::Snake, world.snakes()[by].seat});
                world.notifyRules(&Rule::onDied, snake, &world.snakes()[by]);
            }
        }
        m_runOver.clear();
    }

private:
    void lay(World& world, int seat, const Track& track) {
        for (const Pose pose : track)
            m_courses[pose.cell] = pose.heading;
        std::vector<Pose> body(world.cellsSpannedBy(world.setup().parade));
        std::ranges::transform(std::span(track).first(body.size()), body.begin(),
                               [&world](Pose pose) { return world.board().step(pose); });
        Snake& snake = world.spawnSnake(seat, body, world.setup().parade);
        snake.pilot = this;
        snake.growthLimit = 0;
        snake.freeTurn = kQuarterTurn;
        world.protect(snake.body);
        world.seat(seat).isScored = true;
    }

    std::vector<Heading> m_courses;                           ///< Per cell, the way on along its track.
    std::vector<std::pair<SnakeIndex, SnakeIndex>> m_runOver; ///< In this instant: who, and by whom.
};

constexpr RuleSpec kParade{.name = "parade", .make = makeRule<Parade>};

} // namespace

void addParade(std::vector<const RuleSpec*>& rules, SettingValues& settings) {
    rules.insert(rules.begin(), &kParade);
    settings.insert_or_assign("summoning-time", 0);
}

} // namespace coil::rules
