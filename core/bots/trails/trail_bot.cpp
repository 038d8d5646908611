#include "core/bots/trails/trail_bot.h"

#include "core/rules/trails/laid_trails.h"
#include "core/search/breadth_first.h"
#include "core/surface/clearance.h"

namespace coil {
namespace {

/// Lengths are in moves, of which a cell has four.
struct TrailSkill {
    int reaction = 0; ///< From one decision to the next.
    int horizon = 0;
    int longestTurn = 0; ///< In eighths of a circle.
    int whim = 0;        ///< The most that chance adds to a plan's worth.
    bool searches = false;
};

/// Turns to a side, where -1 is left, for so many moves, and then goes straight on.
struct Curve {
    int side = 0;
    int moves = 0;
};

/// A head, so many moves from now.
struct Probe {
    Place place;
    int moves = 0;
    int turned = 0; ///< The sum of its turns.
};

class TrailBot : public Pilot {
public:
    TrailBot(const World& world, Random random, TrailSkill skill)
        : m_world(world), m_trails(*world.findPart<rules::LaidTrails>()), m_random(random), m_skill(skill) {
        if (skill.searches)
            m_flood.emplace(world.board().terrain());
    }

    bool thinksInCells() const override { return false; }

    Input steer(const World& /*world*/, const Snake& snake) override {
        m_snake = &snake;
        // Seats take turns to think, which spreads the work over ticks.
        if ((body().trail.headSerial() + snake.seat) % m_skill.reaction == 0)
            m_plan = bestCurve();
        const int side = m_plan.moves > 0 ? m_plan.side : 0;
        --m_plan.moves;
        m_lastSide = side;
        return {side < 0   ? Input::Action::TurnLeft
                : side > 0 ? Input::Action::TurnRight
                           : Input::Action::None};
    }

private:
    static constexpr int kOpening = 8 * kDiscsPerCell;   ///< Of a plan, before the search takes over.
    static constexpr int kLeg = 6;                       ///< The search chooses a side for so many moves.
    static constexpr int kSearchBudget = 150;            ///< Legs for each plan.
    static constexpr int kRoomCells = 700;               ///< The most that a flood reaches for each head.
    static constexpr int kForesight = 5 * kDiscsPerCell; ///< For how long it follows the other heads.

    // What a plan is worth.
    static constexpr int kPickUpWorth = 4;
    static constexpr int kWayOnWorth = 600;
    static constexpr int kThreatCost = 60; ///< For each move near where another head may be.

    const Entity& body() const { return m_world.scene()[m_snake->body]; }

    Curve bestCurve() {
        const bool isSquare = rules::turnsSquarely(body());
        if (m_skill.searches)
            foreseeRivals();
        Curve best;
        int bestWorth = worthOf(best) + 1;
        const auto consider = [&](Curve curve) {
            if (const int worth = worthOf(curve); worth > bestWorth) {
                bestWorth = worth;
                best = curve;
            }
        };
        const int eighth = std::max(kQuarterTurn / 2 / m_trails.turn(), 2);
        for (const int side : {-1, 1}) {
            if (isSquare && side != m_lastSide) // A right angle takes a fresh press.
                consider({side, 1});
            for (int moves = eighth / 2; !isSquare && moves <= m_skill.longestTurn * eighth;
                 moves += std::min(moves, eighth))
                consider({side, moves});
        }
        if (m_plan.moves > 0 && !isSquare)
            consider(m_plan);
        return best;
    }

    int worthOf(Curve curve) {
        Probe probe{body().place};
        int worth = m_random.below(m_skill.whim + 1);
        const int length =
            m_skill.searches ? std::max(curve.moves + kDiscsPerCell, kOpening) : m_skill.horizon;
        int threats = 0;
        m_planned.assign(1, m_snake->head.cell);
        while (probe.moves < length && advance(probe, probe.moves < curve.moves ? curve.side : 0)) {
            worth +=
                m_world.board().itemAt(m_world.surface().cellAt(probe.place)) != kNoEntity ? kPickUpWorth : 0;
            threats += isThreatened(probe) ? 1 : 0;
            if (const Cell cell = m_world.surface().cellAt(probe.place); cell != m_planned.back())
                m_planned.push_back(cell);
        }
        if (!m_skill.searches)
            return worth + 2 * probe.moves;
        int budget = kSearchBudget;
        if (const int reached = probe.moves < length ? probe.moves : furthestFrom(probe, budget);
            reached < m_skill.horizon)
            return 20 * (reached - m_skill.horizon) - kThreatCost * threats;
        return kWayOnWorth + worth + roomAfterPlan() - kThreatCost * threats;
    }

    /// Makes one move, unless that would kill.
    bool advance(Probe& probe, int side) const {
        const Terrain& terrain = m_world.board().terrain();
        const Cell cell = m_world.surface().cellAt(probe.place);
        const int turn = terrain.tileAt(cell) == Tile::Ice
                             ? 0
                             : side * (rules::turnsSquarely(body()) ? kQuarterTurn : m_trails.turn());
        Place place = probe.place;
        place.angle += turn;
        const std::optional<Place> next =
            stepAhead(terrain, place, rules::radiusAtWalls(body()), kDiscSpacing);
        if (!next)
            return false;
        place = exitOfWarp(terrain, cell, *next).value_or(*next);
        if (isSpikes(terrain.tileAt(m_world.surface().cellAt(place))) ||
            m_trails.touched(m_world, *m_snake, place, probe.moves + 1))
            return false;
        probe = {place, probe.moves + 1, probe.turned + turn};
        return true;
    }

    /// The most moves that it can stay alive for, up to the horizon. It does not see the trail that it lays
    /// on the way, and so may not turn far enough to meet that.
    int furthestFrom(const Probe& start, int& budget) const {
        int furthest = start.moves;
        for (const int side : {0, -1, 1}) {
            if (furthest >= m_skill.horizon || budget == 0)
                break;
            --budget;
            Probe probe = start;
            const int turning = rules::turnsSquarely(body()) ? 1 : kLeg;
            while (probe.moves < start.moves + kLeg &&
                   advance(probe, probe.moves < start.moves + turning ? side : 0)) {
            }
            const bool goesOn =
                probe.moves == start.moves + kLeg && std::abs(probe.turned) <= 3 * kQuarterTurn;
            furthest = std::max(furthest, goesOn ? furthestFrom(probe, budget) : probe.moves);
        }
        return furthest;
    }

    /// Where the other heads will be if they go straight on.
    void foreseeRivals() {
        m_foreseen.clear();
        m_rivalCells.clear();
        for (const Snake& other : m_world.snakes()) {
            if (!other.alive || &other == m_snake)
                continue;
            const Place head = m_world.scene()[other.body].place;
            const bool isNear = wayBetween(m_world.surface(), body().place, head)
                                    .isShorterThan(3 * kForesight * kDiscSpacing);
            Place last = head;
            for (int moves = 0; moves <= kForesight; moves += kDiscsPerCell) {
                const auto next =
                    stepAhead(m_world.board().terrain(), head, kThinRadius, moves * kDiscSpacing);
                if (!next || (moves > 0 && m_trails.hasDiscOn(m_world.surface().cellAt(*next))))
                    break;
                last = *next;
                if (isNear)
                    m_foreseen.push_back({last, moves});
            }
            if (isNear)
                m_rivalCells.push_back(m_world.surface().cellAt(last));
        }
    }

    bool isThreatened(const Probe& probe) const {
        return std::ranges::any_of(m_foreseen, [&](const Probe& rival) {
            return rival.moves <= probe.moves + 2 * kDiscsPerCell &&
                   areWithin(m_world.surface(), probe.place, rival.place,
                             kUnitsPerCell * 3 / 2 + rival.moves * kDiscSpacing / 4);
        });
    }

    /// The cells that it can reach from the end of its plan before the heads nearby can. Near ones count
    /// more.
    int roomAfterPlan() {
        if (!m_flood)
            return 0;
        const auto isOpen = [this](Cell cell) {
            return m_world.board().terrain().isFloor(cell) && !m_trails.hasDiscOn(cell) && !m_isPlanned[cell];
        };
        const Cell own = m_planned.back();
        m_isPlanned.resize(m_world.surface().cellCount());
        for (const Cell cell : m_planned)
            m_isPlanned[cell] = true;
        m_flood->clear();
        for (const Cell cell : m_rivalCells)
            m_flood->addSource(cell);
        m_flood->addSource(own);
        m_flood->flood(isOpen, kRoomCells * (m_rivalCells.empty() ? 1 : 2));
        for (const Cell cell : m_planned)
            m_isPlanned[cell] = false;
        m_steps.resize(m_world.surface().cellCount());
        int room = 0;
        for (const Cell cell : m_flood->reached()) {
            m_flood->traceBack(cell, m_way, 2);
            const int before = m_steps[m_way.back()];
            m_steps[cell] = static_cast<std::uint8_t>(m_way.size() == 1 ? cell == own
                                                      : before == 0     ? 0
                                                                        : std::min(before + 1, 200));
            room += m_steps[cell] == 0 ? 0 : std::max(48 - m_steps[cell], 16);
        }
        return room / 32;
    }

    const World& m_world;
    const rules::LaidTrails& m_trails;
    Random m_random;
    TrailSkill m_skill;
    const Snake* m_snake = nullptr;
    Curve m_plan;
    int m_lastSide = 0;

    std::vector<Probe> m_foreseen;
    std::vector<Cell> m_rivalCells;
    std::vector<Cell> m_planned; ///< Those that the plan being judged leads over.
    std::vector<bool> m_isPlanned;
    std::optional<BreadthFirst> m_flood;
    std::vector<std::uint8_t>
        m_steps; ///< By cell: one more than the steps from its own place, or 0 if another is nearer.
    std::vector<Cell> m_way;
};

} // namespace

std::unique_ptr<Pilot> makeEasyTrailBot(const World& world, Random random) {
    return std::make_unique<TrailBot>(world, random,
                                      TrailSkill{.reaction = 10, .horizon = 16, .longestTurn = 2, .whim = 8});
}

std::unique_ptr<Pilot> makeNormalTrailBot(const World& world, Random random) {
    return std::make_unique<TrailBot>(world, random,
                                      TrailSkill{.reaction = 7, .horizon = 30, .longestTurn = 4, .whim = 3});
}

std::unique_ptr<Pilot> makeHardTrailBot(const World& world, Random random) {
    return std::make_unique<TrailBot>(
        world, random,
        TrailSkill{.reaction = 4, .horizon = 120, .longestTurn = 4, .whim = 2, .searches = true});
}

} // namespace coil
