#include "core/rules/goals/endings.h"
#include "core/rules/goals/goal.h"
#include "core/rules/movement/snake_placer.h"

#include <utility>

namespace coil::rules {
namespace {

constexpr Setting kTimeLimit{.name = "time-limit",
                             .unit = "seconds",
                             .max = 86'400,
                             .help = "When the best life wins the match; 0 is endless."};
constexpr std::array kBestLifeSettings{&kTimeLimit};

constexpr Tick kBannerTicks = 3 * kTicksPerSecond;

class BestLife : public Rule {
public:
    explicit BestLife(const RuleContext& context) : m_timeLimit(context[kTimeLimit] * kTicksPerSecond) {}

    void onRound(World& world) override {
        m_botRecord = std::max(m_botRecord, world.setup().botRecord);
        if (const Tick other = world.scene().stage()[Field::Until];
            m_timeLimit > 0 && (other == 0 || other > m_timeLimit))
            world.set(kStage, Field::Until, m_timeLimit);
    }

    void onDied(World& world, Snake& snake, Snake* /*hit*/) override { score(world, snake); }
    void afterMoves(World& world) override { awardRecord(world); }

    void onVacating(World& world, int seat) override {
        if (const Snake* snake = world.snakeOf(seat))
            score(world, *snake);
        awardRecord(world);
    }

    void onTick(World& world) override {
        if (world.tick() != m_timeLimit)
            return;
        if (hasOwnGoal(world))
            return world.finish(Outcome::Lost, Reason::Time);
        onFinish(world);
        finishByScore(world, Reason::Time);
    }

    void onFinish(World& world) override {
        for (const Snake& snake : world.snakes())
            if (snake.alive)
                score(world, snake);
        awardRecord(world);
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
        if (std::exchange(world.seat(seat).isScored, true))
            return;
        world.cue(Cue::Result, seat, length);
        const bool isRecord = world.isRanked(seat) ? length > world.scene().stage()[Field::Value]
                                                   : isUnattended(world) && length > m_botRecord;
        if (isRecord) {
            m_claims[seat] = length;
            m_bestClaim = std::max(m_bestClaim, length);
        }
    }

    /// Of the lives that ended together, the longest take the record.
    void awardRecord(World& world) {
        if (m_bestClaim == 0)
            return;
        const bool byBots = isUnattended(world);
        if (byBots)
            m_botRecord = m_bestClaim;
        else
            world.set(kStage, Field::Value, m_bestClaim);
        for (int seat = 0; seat < world.seatCount(); ++seat)
            if (m_claims[seat] == m_bestClaim)
                world.cue(byBots ? Cue::BotRecord : Cue::Record, seat, m_bestClaim);

        if (world.scene()[m_banner].kind == Kind::Banner)
            world.remove(m_banner);
        m_banner = world.spawn(Kind::Banner);
        world.set(m_banner, Field::Figure, Figure::Highscore);
        world.set(m_banner, Field::Owner, soleBest(world, [this](int seat) { return m_claims[seat]; }) + 1);
        world.set(m_banner, Field::Value, m_bestClaim);
        world.removeAfter(m_banner, kBannerTicks);
        m_claims = {};
        m_bestClaim = 0;
    }

    Tick m_timeLimit;
    int m_botRecord = 0;
    std::array<int, kMaxSeats> m_claims{}; ///< Lengths above the record, of lives that have just ended.
    int m_bestClaim = 0;
    EntityId m_banner = kStage; ///< The last one shown. Its id may be another entity's by now.
};

void declareBestLife(const Level& /*level*/, const SettingValues& settings, Terms& terms) {
    if (terms.ranking != Ranking::Time) { // Its lengths are points too, and take the place of a score.
        terms.ranking = Ranking::Life;
        terms.par = valueOf(kStartLength, settings);
        terms.ask(Phrase("Rules", "Grow as long as you can in one life."));
    }
    if (valueOf(kTimeLimit, settings) > 0) {
        if (goalOf(settings) == Goal::Mode)
            terms.askTogether(Phrase("Rules", "When time is up, the best score wins."));
        terms.demand(Challenge::Score);
    }
}

} // namespace

extern const RuleSpec kBestLife{
    .name = "best-life",
    .help = "A life scores the snake's length when it ends. A seat's score is its best life.",
    .settings = kBestLifeSettings,
    .make = makeRule<BestLife>,
    .declare = declareBestLife};

} // namespace coil::rules
