#include "core/rules/measures.h"
#include "core/rules/movement/snakes.h"
#include "core/rules/twists/shared.h"
#include "core/search/breadth_first.h"

namespace coil::rules {
namespace {

constexpr Setting kSwapPause =
    seconds("swap-pause", 600, "A snake stands this long after a swap, so that its head can be found.", 0,
            5 * kMilli);
constexpr std::array kSwapSettings{&kSwapPause};

/// This much room before a tail is enough for a snake of any length, in cells.
constexpr int kAmpleRoom = 64;

class SwapEnds : public Rule {
public:
    explicit SwapEnds(const RuleContext& context) : m_pause(ticksIn(context[kSwapPause])) {}

    void onAte(World& /*world*/, Snake& snake, EntityId /*item*/) override {
        if (snake.seat != kNoSeat)
            m_states[snake.seat] = State::Fed;
    }

    /// A turn that was meant for the old head must not kill the new one.
    void move(World& world, std::span<Snake* const> due) override {
        for (Snake* snake : due)
            if (snake->seat != kNoSeat &&
                std::exchange(m_states[snake->seat], State::Plain) == State::Swapped &&
                isAboutToCrash(world, *snake))
                swerve(world, *snake);
    }

    void afterMoves(World& world) override {
        for (int seat = 0; seat < world.seatCount(); ++seat) {
            if (m_states[seat] != State::Fed)
                continue;
            Snake* snake = world.snakeOf(seat);
            const bool swaps = snake && !world.isProtected(snake->body) && hasRoomBehind(world, *snake);
            m_states[seat] = swaps ? State::Swapped : State::Plain;
            if (!swaps)
                continue;
            world.reverse(*snake);
            snake->due += m_pause * kInstantsPerTick;
            world.cue(Cue::Swapped, seat, 0, world.scene()[snake->body].place);
        }
    }

private:
    enum class State : std::uint8_t { Plain, Fed, Swapped };

    bool hasRoomBehind(const World& world, const Snake& snake) {
        BreadthFirst& flood = m_flood ? *m_flood : m_flood.emplace(world.board().terrain());
        const int needed = std::min(world.lengthOf(snake) + snake.growth, kAmpleRoom) + 1;
        flood.clear();
        flood.addSource(world.tailOf(snake));
        flood.flood([&world](Cell cell) { return world.board().isOpen(cell); }, needed);
        return std::ssize(flood.reached()) >= needed;
    }

    Tick m_pause;
    std::array<State, kMaxSeats> m_states{};
    std::optional<BreadthFirst> m_flood;
};

void declareSwapEnds(const Level& /*level*/, const SettingValues& /*settings*/, Terms& terms) {
    terms.ask(Phrase("Rules", "At each meal your tail becomes your head."));
}

} // namespace

extern const RuleSpec kSwapEnds{
    .name = "swap-ends",
    .help = "At each meal a player's head and tail change places, unless the tail is shut in. The first move "
            "afterwards turns away from a crash.",
    .settings = kSwapSettings,
    .make = makeRule<SwapEnds>,
    .needs = &kSnakes,
    .declare = declareSwapEnds,
    .runsFirst = true};

} // namespace coil::rules
