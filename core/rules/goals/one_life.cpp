#include "core/rules/goals/endings.h"
#include "core/rules/goals/goal.h"

namespace coil::rules {
namespace {

class OneLife : public Rule {
public:
    void afterMoves(World& world) override {
        if (isAnyoneLeft(world))
            return;
        if (world.seatCount() == 1 || hasOwnGoal(world))
            world.finish(Outcome::Lost, Reason::Died);
        else
            finishByScore(world, Reason::Died);
    }

    void onFinish(World& world) override { cueResults(world); }
};

void declareOneLife(const Level& /*level*/, const SettingValues& settings, Terms& terms) {
    if (goalOf(settings) == Goal::Mode)
        terms.askTogether(Phrase("Rules", "When nobody is left, the best score wins."));
    terms.rankBy(Ranking::Score);
    terms.demand(Challenge::Score);
}

} // namespace

extern const RuleSpec kOneLife{
    .name = "one-life",
    .help = "The match ends when the last person dies, or the last bot if only bots play. With "
            "several seats, the best score wins.",
    .make = makeRule<OneLife>,
    .declare = declareOneLife};

} // namespace coil::rules
