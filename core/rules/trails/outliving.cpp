#include "core/rules/goals/endings.h"
#include "core/rules/goals/goal.h"
#include "core/rules/trails/trails.h"

namespace coil::rules {
namespace {

constexpr Setting kPointsPerRival{.name = "points-per-rival",
                                  .min = 1,
                                  .max = 99,
                                  .standard = 5,
                                  .help = "A match is played to this many points for each seat but one."};
constexpr std::array kOutlivingSettings{&kPointsPerRival};

class Outliving : public Rule {
public:
    explicit Outliving(const RuleContext& context) : m_perRival(context[kPointsPerRival]) {}

    void onRound(World& world) override {
        world.playInRounds(world.seatCount() > 1 && !hasOwnGoal(world));
        if (!world.isInRounds())
            return;
        world.set(kStage, Field::Figure, Figure::Trail);
        world.set(kStage, Field::Goal, m_perRival * (world.seatCount() - 1));
    }

    void onDied(World& world, Snake& victim, Snake* /*hit*/) override {
        for (int seat = 0; seat < world.seatCount() && victim.seat != kNoSeat; ++seat)
            if (world.snakeOf(seat) && !world.areAllies(seat, victim.seat))
                world.add(world.seat(seat).player, Field::Score, 1);
    }

    void afterMoves(World& world) override {
        if (world.isFrozen())
            return;
        if (!world.isInRounds()) {
            if (!isAnyoneLeft(world))
                world.finish(Outcome::Lost, Reason::Died);
            return;
        }
        const auto scoreOf = [&world](int seat) { return world.scoreOf(seat); };
        const int best = std::ranges::max(meritsBySide(world, scoreOf));
        const int target = world.scene().stage()[Field::Goal];
        world.set(kStage, Field::Progress, std::min(best, target));
        if (sidesAlive(world) > 1)
            return;
        if (const int leader = soleBest(world, scoreOf); leader != kNoSeat && best >= target)
            return world.finish(Outcome::Won, Reason::Rounds, leader);
        m_nextRound = world.tick() + kIntermission;
        world.endRound(soleBest(world, [&world](int seat) { return world.snakeOf(seat) ? 1 : 0; }));
    }

    void onTick(World& world) override {
        if (world.tick() == m_nextRound && world.outcome() == Outcome::Running)
            world.beginRound();
        if (world.seatCount() == 1 && world.snakeOf(0) && world.tick() % kTicksPerSecond == 0)
            world.add(world.seat(0).player, Field::Score, 1);
    }

    void onFinish(World& world) override { cueResults(world); }

private:
    int m_perRival;
    Tick m_nextRound = 0;
};

void declareOutliving(const Level& /*level*/, const SettingValues& settings, Terms& terms) {
    terms.ask(Phrase("Rules", "Each second scores a point."),
              Phrase("Rules", "Each rival that you outlive scores a point."));
    if (goalOf(settings) == Goal::Mode)
        terms.askTogether(Phrase("Rules", "Reach the target in the lead to win."));
    terms.allow(Goal::Score);
    terms.rankBy(Ranking::Score);
    terms.demand(Challenge::Score);
}

} // namespace

extern const RuleSpec kOutliving{
    .name = "outliving",
    .help = "Each death gives every surviving opponent a point, and a round lasts until one seat or team is "
            "left. "
            "Whoever then leads, and has enough points, wins. Alone, each second scores a point.",
    .settings = kOutlivingSettings,
    .make = makeRule<Outliving>,
    .needs = &kTrails,
    .declare = declareOutliving};

} // namespace coil::rules
