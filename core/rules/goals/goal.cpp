#include "core/rules/goals/goal.h"

#include "core/base/refusal.h"
#include "core/modes/modes.h"
#include "core/rules/goals/endings.h"
#include "core/rules/goals/goal_check.h"
#include "core/rules/haunt/locks/lock_things.h"

namespace coil::rules {
namespace {

constexpr NamedValue kGoalNames[]{{"mode", static_cast<int>(Goal::Mode)},
                                  {"eat", static_cast<int>(Goal::Eat)},
                                  {"length", static_cast<int>(Goal::Length)},
                                  {"score", static_cast<int>(Goal::Score)},
                                  {"survive", static_cast<int>(Goal::Survive)}};
constexpr std::array kGoalSettings{&kGoalKind, &kGoalTarget, &kGoalSeconds, &kGoalMoves,
                                   &kSilver,   &kGold,       &kMedals};

constexpr Setting medalThreshold(std::string_view name, std::string_view help) {
    return {.name = name,
            .type = SettingType::Decimal,
            .unit = "seconds or points",
            .max = 1'000'000 * kMilli,
            .help = help,
            .isCosmetic = true};
}

/// Once met, a goal stays met, even if the snake dies or shrinks on its way to the exit.
struct GoalState {
    explicit GoalState(const World& /*world*/) {}

    bool isMet = false;
};

class LevelGoal : public Rule {
public:
    explicit LevelGoal(const RuleContext& context)
        : m_goal(goalOf(context.settings)),
          m_target(context[kGoalTarget]),
          m_mostTicks(context[kGoalSeconds] * kTicksPerSecond),
          m_mostMoves(context[kGoalMoves]) {}

    void onOpen(World& world) override {
        world.set(kStage, Field::GoalKind, m_goal);
        world.set(kStage, Field::MovesLeft, m_mostMoves);
        if (m_goal == Goal::Mode)
            return;
        if (const std::string objection = objectionToGoal(world.setup().level); !objection.empty())
            throw Refusal(objection);
        m_hasExit = !thingsOf(world.setup().level, kExit).empty();
    }

    void onRound(World& world) override {
        runClock(world);
        measure(world);
    }

    /// Only those who meet the goal enter the table.
    void onSnakeSpawned(World& world, Snake& snake) override {
        if (m_goal == Goal::Mode || snake.seat == kNoSeat)
            return;
        world.seat(snake.seat).isScored = true;
        m_setOffAt[snake.seat] = world.tick();
    }

    void onJoined(World& /*world*/, int seat) override { m_meals[seat] = 0; }

    void onAte(World& world, Snake& snake, EntityId item) override {
        if (snake.seat != kNoSeat && world.scene()[item].figure() != Figure::Key)
            ++m_meals[snake.seat];
    }

    /// The last move that is allowed may still meet the goal or reach an exit, so onTick() judges that one.
    void afterMoves(World& world) override {
        if (m_mostMoves > 0 && movesMade(world) > m_mostMoves)
            return runOut(world, Reason::Moves);
        runClock(world);
        judge(world);
    }

    void onTick(World& world) override {
        runClock(world);
        judge(world);
        if (m_mostMoves > 0 && movesMade(world) >= m_mostMoves)
            runOut(world, Reason::Moves);
        else if (m_mostTicks > 0 && ticksPlayed(world.scene()) >= m_mostTicks)
            runOut(world, Reason::Time);
    }

    /// A mode that ranks by time has no rule that would do this.
    void onFinish(World& world) override {
        if (m_goal != Goal::Mode && world.scene().stage().as<Ranking>(Field::Ranking) == Ranking::Score)
            cueResults(world);
    }

private:
    /// The cells gone by the seat that has gone furthest. While people play, bots use up none of their moves.
    static std::int64_t movesMade(const World& world) {
        std::int64_t byPeople = -1;
        std::int64_t byBots = 0;
        for (int seat = 0; seat < world.seatCount(); ++seat) {
            std::int64_t& most = world.controlOf(seat) == Control::Bot ? byBots : byPeople;
            most = std::max(most, world.seat(seat).moves);
        }
        return (byPeople < 0 ? byBots : byPeople) / world.nodesPerCell();
    }

    /// Where the first key sets a snake off, the clock waits for it.
    void runClock(World& world) {
        if ((m_goal == Goal::Mode && m_mostTicks == 0 && m_mostMoves == 0) ||
            world.outcome() != Outcome::Running)
            return;
        const Entity& stage = world.scene().stage();
        const bool hadStarted = m_hasStarted;
        if (!hadStarted) {
            m_hasStarted = std::ranges::any_of(
                world.snakes(), [](const Snake& snake) { return snake.seat != kNoSeat && !snake.waiting; });
            if (m_hasStarted && stage[Field::StoppedAt] != 0)
                world.set(kStage, Field::Since, world.tick());
            world.set(kStage, Field::StoppedAt, m_hasStarted ? 0 : 1);
        }
        if (m_mostTicks > 0 && !hadStarted) // Another rule may bring the end forward.
            world.set(kStage, Field::Until, world.tick() + m_mostTicks);
        if (m_mostMoves > 0)
            world.set(kStage, Field::MovesLeft, std::max<std::int64_t>(m_mostMoves - movesMade(world), 0));
    }

    int progressOf(const World& world, int seat) const {
        const Snake* snake = world.snakeOf(seat);
        switch (m_goal) {
        case Goal::Eat: return m_meals[seat];
        case Goal::Length: return snake ? world.lengthOf(*snake) : 0;
        case Goal::Score: return world.scoreOf(seat);
        default: return snake ? (world.tick() - m_setOffAt[seat]) / kTicksPerSecond : 0;
        }
    }

    /// A seat that has died shows how far it got, until its next life.
    void measure(World& world) {
        for (int seat = 0; seat < world.seatCount() && m_goal != Goal::Mode; ++seat) {
            const EntityId player = world.seat(seat).player;
            const Snake* snake = world.snakeOf(seat);
            if (snake && snake->waiting)
                m_setOffAt[seat] = world.tick();
            world.set(player, Field::Goal, m_target);
            if (const int progress = std::clamp(progressOf(world, seat), 0, m_target);
                (snake || progress > 0) && !hasMet(world, seat))
                world.set(player, Field::Progress, progress);
        }
    }

    bool hasMet(const World& world, int seat) const {
        return world.scene()[world.seat(seat).player][Field::Progress] == m_target;
    }

    void judge(World& world) {
        if (m_goal == Goal::Mode || world.isFrozen())
            return;
        measure(world);
        GoalState& state = world.part<GoalState>();
        if (state.isMet)
            return;
        for (int seat = 0; seat < world.seatCount(); ++seat) {
            if (!hasMet(world, seat))
                continue;
            state.isMet = true;
            const Entity* body = world.scene().body(seat);
            world.cue(Cue::GoalMet, seat, 0, body ? body->place : Place{});
        }
        if (state.isMet && !m_hasExit)
            win(world);
    }

    /// Of those who meet it at the same instant, the best score wins.
    void win(World& world) const {
        const bool ranksTime = world.scene().stage().as<Ranking>(Field::Ranking) == Ranking::Time;
        for (int seat = 0; seat < world.seatCount(); ++seat) {
            if (hasMet(world, seat) && ranksTime)
                world.cue(Cue::Cleared, seat, ticksPlayed(world.scene()));
            else if (hasMet(world, seat))
                world.seat(seat).isScored = false;
        }
        const int winner = soleBest(world, [&](int seat) {
            return hasMet(world, seat) ? 1 + std::max(scoreAtEnd(world, seat), 0) : 0;
        });
        world.finish(winner == kNoSeat ? Outcome::Drawn : Outcome::Won, Reason::Goal, winner);
    }

    /// Where lives are scored, those that go on count too.
    static int scoreAtEnd(const World& world, int seat) {
        const Snake* snake = world.snakeOf(seat);
        const bool scoresLife = snake && world.scene().stage().as<Ranking>(Field::Ranking) == Ranking::Life;
        return std::max(world.scoreOf(seat), scoresLife ? world.lengthOf(*snake) : 0);
    }

    /// A level that is played for points ends as it stands. Any other is lost.
    static void runOut(World& world, Reason reason) {
        if (world.scene().stage().as<Challenge>(Field::Challenge) == Challenge::Goal)
            return world.finish(Outcome::Lost, reason);
        const auto winsOf = [&world](int seat) {
            return world.scene()[world.seat(seat).player][Field::Wins];
        };
        int mostWins = 0;
        for (int seat = 0; seat < world.seatCount(); ++seat)
            mostWins = std::max(mostWins, winsOf(seat));
        const int winner = soleBest(world, [&](int seat) {
            return winsOf(seat) == mostWins ? mostWins + scoreAtEnd(world, seat) : 0;
        });
        world.finish(winner == kNoSeat ? Outcome::Drawn : Outcome::Won, reason, winner);
    }

    Goal m_goal;
    int m_target;
    Tick m_mostTicks;
    int m_mostMoves;
    bool m_hasExit = false;
    bool m_hasStarted = false;
    std::array<int, kMaxSeats> m_meals{};
    std::array<Tick, kMaxSeats> m_setOffAt{}; ///< When each seat's present life began to move.
};

void declareGoal(const Level& level, const SettingValues& settings, Terms& terms) {
    terms.goal = goalOf(settings);
    terms.target = terms.goal == Goal::Mode ? 0 : valueOf(kGoalTarget, settings);
    terms.mostSeconds = valueOf(kGoalSeconds, settings);
    terms.mostMoves = valueOf(kGoalMoves, settings);
    terms.hasMedals = valueOf(kMedals, settings) != 0;
    terms.silver = terms.hasMedals ? valueOf(kSilver, settings) : 0;
    terms.gold = terms.hasMedals ? valueOf(kGold, settings) : 0;
    if (terms.mostSeconds > 0 || terms.mostMoves > 0)
        terms.demand(Challenge::Score);
    if (terms.goal == Goal::Mode)
        return;
    terms.demand(Challenge::Goal);
    // Surviving takes everyone the same time, unless an exit is to be reached afterwards.
    const bool hasExit = usesRule(level, ruleOf(kExit));
    if (terms.goal != Goal::Survive || hasExit)
        terms.rankBy(Ranking::Time);
}

} // namespace

const Setting kGoalKind{.name = "goal",
                        .type = SettingType::Choice,
                        .help = "What wins, in place of the mode's own way.",
                        .names = kGoalNames};
const Setting kMedals{.name = "medals",
                      .type = SettingType::Flag,
                      .standard = 1,
                      .help =
                          "Clearing the level earns a medal. A twist or another surface switches this off.",
                      .isCosmetic = true};
const Setting kGoalTarget{.name = "goal-target",
                          .min = 1,
                          .max = 50'000,
                          .standard = 10,
                          .help = "The meals, length, points or seconds that the goal asks for."};
const Setting kGoalSeconds{
    .name = "goal-seconds", .unit = "seconds", .max = 86'400, .help = "The limit of time; 0 is none."};
const Setting kGoalMoves{
    .name = "goal-moves", .unit = "cells", .max = 1'000'000, .help = "The limit of moves; 0 is none."};
const Setting kSilver = medalThreshold("silver", "The time or score that earns silver; 0 offers none.");
const Setting kGold = medalThreshold("gold", "The time or score that earns gold; 0 offers none.");

const RuleSpec kGoal{.name = "goal",
                     .help = "The first to meet the level's goal wins, or opens its exit if it has one. "
                             "Clearing the level earns bronze.",
                     .settings = kGoalSettings,
                     .make = makeRule<LevelGoal>,
                     .check = checkGoal,
                     .declare = declareGoal};

bool awaitsGoal(const World& world) {
    const GoalState* state = world.findPart<GoalState>();
    return hasOwnGoal(world) && !(state && state->isMet);
}

} // namespace coil::rules
