#include "core/modes/modes.h"
#include "core/rules/goals/endings.h"
#include "core/rules/goals/goal.h"
#include "core/rules/movement/snakes.h"

namespace coil::rules {
namespace {

constexpr Setting kRoundsToWin{.name = "rounds",
                               .min = 1,
                               .max = 99,
                               .standard = 3,
                               .help = "Rounds that take a match of several snakes."};
constexpr std::array kRoundSettings{&kRoundsToWin};

class Rounds : public Rule {
public:
    explicit Rounds(const RuleContext& context) : m_roundsToWin(context[kRoundsToWin]) {}

    void onRound(World& world) override {
        world.playInRounds(world.seatCount() > 1 && !hasOwnGoal(world));
        world.set(kStage, Field::Wins, world.isInRounds() ? m_roundsToWin : 0);
    }

    void afterMoves(World& world) override {
        if (world.isFrozen())
            return;
        if (hasOwnGoal(world)) {
            if (!isAnyoneLeft(world))
                world.finish(Outcome::Lost, Reason::Died);
            return;
        }
        const bool isFull = world.board().freeCells().size() == 0 && world.board().itemCount() == 0;
        const int living = sidesAlive(world);
        if (world.seatCount() > 1) {
            if (living <= 1 || isFull)
                endRound(world, longestLiving(world));
        } else if (living == 0) {
            world.finish(Outcome::Lost, Reason::Died);
        } else if (isFull) {
            world.finish(Outcome::Won, Reason::BoardFull, 0);
        }
    }

    void onTick(World& world) override {
        if (world.tick() == m_nextRound && world.outcome() == Outcome::Running)
            world.beginRound();
    }

    void onFinish(World& world) override { cueResults(world); }

private:
    /// kNoSeat when none lives, or the longest are tied.
    static int longestLiving(const World& world) {
        return soleBest(world, [&world](int seat) {
            const Snake* snake = world.snakeOf(seat);
            return snake ? world.lengthOf(*snake) : 0;
        });
    }

    void endRound(World& world, int winner) {
        m_nextRound = world.tick() + kIntermission;
        if (winner != kNoSeat) {
            for (int seat = 0; seat < world.seatCount(); ++seat)
                if (world.areAllies(seat, winner))
                    world.add(world.seat(seat).player, Field::Wins, 1);
            if (world.scene()[world.seat(winner).player][Field::Wins] == m_roundsToWin)
                return world.finish(Outcome::Won, Reason::Rounds, winner);
        }
        world.endRound(winner);
    }

    int m_roundsToWin;
    Tick m_nextRound = 0;
};

void declareRounds(const Level& level, const SettingValues& settings, Terms& terms) {
    const bool decides = goalOf(settings) == Goal::Mode;
    if (decides && usesRule(level, kSnakes))
        terms.askAlone(Phrase("Rules", "Fill the board to win."));
    if (decides)
        terms.askTogether(Phrase("Rules", "The last one alive takes the round."));
    terms.rankBy(Ranking::Score);
    terms.demand(Challenge::Score);
}

} // namespace

extern const RuleSpec kRounds{.name = "rounds",
                              .help = "Alone, death loses and a full board wins. With several, the last seat "
                                      "or team alive takes the round.",
                              .settings = kRoundSettings,
                              .make = makeRule<Rounds>,
                              .declare = declareRounds};

} // namespace coil::rules
