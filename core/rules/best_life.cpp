#include "core/rules/best_life.h"

#include "core/rules/standings.h"

#include <utility>

namespace coil::rules {
namespace {

constexpr Setting kTimeLimit{.name = "time-limit",
                             .unit = "seconds",
                             .max = 86'400,
                             .help = "When the best life wins the match; 0 is endless."};
constexpr std::array kSettings{&kTimeLimit};

constexpr Tick kBannerTicks = 3 * kTicksPerSecond;

class BestLife : public Rule {
public:
    explicit BestLife(const RuleContext& context) : m_timeLimit(context[kTimeLimit] * kTicksPerSecond) {}

    void onRound(World& world) override {
        m_record = std::max(m_record, world.setup().record);
        m_botRecord = std::max(m_botRecord, world.setup().botRecord);
        world.set(kStage, Field::Until, m_timeLimit);
    }

    void onInput(World& /*world*/, int /*seat*/, Input input) override {
        m_helped |= input.action == Input::Action::HandOver;
    }

    void onHatched(World& /*world*/, Snake& snake) override {
        if (snake.seat != kNoSeat)
            m_scored[snake.seat] = false;
    }

    void onDied(World& world, Snake& snake, Snake* /*hit*/) override { score(world, snake); }

    void onVacating(World& world, int seat) override {
        if (const Snake* snake = world.snakeOf(seat))
            score(world, *snake);
    }

    void onTick(World& world) override {
        if (world.tick() != m_timeLimit)
            return;
        onFinish(world);
        const int winner = soleBest(world, [&world](int seat) { return world.scoreOf(seat); });
        world.finish(winner == kNoSeat ? Outcome::Drawn : Outcome::Won, winner);
    }

    void onFinish(World& world) override {
        for (int seat = 0; seat < world.seatCount(); ++seat)
            onVacating(world, seat);
    }

private:
    static bool isUnattended(const World& world) {
        for (int seat = 0; seat < world.seatCount(); ++seat)
            if (world.controlOf(seat) != Control::Bot)
                return false;
        return true;
    }

    void score(World& world, const Snake& snake) {
        const int seat = snake.seat;
        if (seat == kNoSeat)
            return;
        const int length = world.lengthOf(snake);
        world.set(world.seat(seat).player, Field::Score, std::max(world.scoreOf(seat), length));
        // A snake that a bot inherits from a person was scored then, and sets no second record.
        if (std::exchange(m_scored[seat], true) || world.setup().parade > 0)
            return;
        if (world.controlOf(seat) == Control::Person && !m_helped) {
            world.cue(Cue::Result, seat, length);
            if (length > m_record)
                celebrate(world, Cue::Record, seat, m_record = length);
        } else if (isUnattended(world) && length > m_botRecord) {
            celebrate(world, Cue::BotRecord, seat, m_botRecord = length);
        }
    }

    static void celebrate(World& world, Cue cue, int seat, int length) {
        for (EntityId id = 0; id < std::ssize(world.scene().entities()); ++id)
            if (world.scene()[id].kind == Kind::Banner)
                world.remove(id);
        const EntityId banner = world.spawn(Kind::Banner);
        world.set(banner, Field::Figure, Figure::Highscore);
        world.set(banner, Field::Owner, seat + 1);
        world.set(banner, Field::Value, length);
        world.removeAfter(banner, kBannerTicks);
        world.cue(cue, seat, length);
    }

    Tick m_timeLimit;
    int m_record = 0;
    int m_botRecord = 0;
    bool m_helped = false;
    std::array<bool, kMaxSeats> m_scored{}; ///< The seat's present life can enter no table any more.
};

} // namespace

const RuleSpec kBestLife{"best-life",
                         "A life scores the snake's length when it ends. A seat's score is its best life.",
                         kSettings, makeRule<BestLife>};

} // namespace coil::rules
