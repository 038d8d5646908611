#include "core/bots/blaze/blaze_bot.h"

#include "core/bots/aims.h"
#include "core/bots/blaze/lasso_planner.h"
#include "core/bots/blaze/route_steering.h"
#include "core/bots/blaze/terrain_steering.h"
#include "core/rules/blaze/abilities.h"
#include "core/rules/blaze/tails.h"
#include "core/rules/goals/goal.h"
#include "core/rules/terrain/gates.h"
#include "core/scene/actor.h"
#include "core/scene/building.h"

#include <utility>

namespace coil {
namespace {

constexpr int kParryReach = 3 * kUnitsPerCell;
constexpr int kPursuit = 5 * kUnitsPerCell;
constexpr int kChargeRun = 5 * kUnitsPerCell;
/// An item this near and off to one side could be circled for ever.
constexpr int kTurningRoom = 4 * kUnitsPerCell;

// Vertebrae.
constexpr int kTailWorthFetching = 12;
constexpr int kSpareLength = 14; ///< Kept in hand for parries.

constexpr Tick kPlanningTicks = ticksIn(250);
/// For this long after a lasso, it grows rather than settle for little prey.
constexpr Tick kPatience = ticksIn(7000);
/// It leaves a keep for this long after each lasso, since running on along its own body closes no new loop.
constexpr Tick kRetreat = ticksIn(3000);
constexpr int kGoodCatch = 6;
/// The cells that are run a second time, in case the head has passed beside its own track.
constexpr int kOverlap = 30;

class BlazeBot : public Pilot {
public:
    BlazeBot(const World& world, Random random)
        : m_world(world),
          m_random(random),
          m_aims(world),
          m_steering(world),
          m_planner(world),
          m_standing(buildingsOf(world.scene())) {}

    bool thinksInCells() const override { return false; }

    Input steer(const World& /*world*/, const Snake& serpent) override {
        if (serpent.waiting)
            return {};
        m_head = m_world.scene()[serpent.body].place;
        std::erase_if(m_standing, [this](EntityId id) { return isRuin(id); });
        m_buttons = isThreatened(serpent) && isReady(serpent, Figure::Parry) ? rules::kParryButton : 0;

        m_aims.update(serpent);
        std::optional<Angle> aim = pursueGoal();
        if (!aim)
            aim = fetchTail(serpent);
        if (!aim)
            aim = workGates();
        if (!aim)
            aim = runLasso(serpent);
        if (!aim)
            aim = ramWood(serpent);
        if (!aim)
            aim = gather();
        if (m_world.board().terrain().sorts().hasSpikes())
            aim = clearOfSpikes(m_world, serpent, aim.value_or(m_head.angle));
        return {aim ? Input::Action::Aim : Input::Action::None, aim.value_or(0), m_buttons};
    }

    bool explain(const World& /*world*/, const Snake& /*serpent*/, SearchTrace& trace) const override {
        m_steering.explain(trace);
        for (int step = m_step + 1; m_lasso.merit > 0 && step > 0 && step < std::ssize(m_lasso.cells); ++step)
            trace.path.push_back(lassoCell(step));
        return true;
    }

private:
    static constexpr int kNotYet = -1;

    const Surface& surface() const { return m_world.surface(); }
    bool isRuin(EntityId building) const { return !isStanding(m_world.scene()[building]); }
    bool isImmune(EntityId building) const {
        return m_world.tick() < m_world.scene()[building][Field::SafeUntil];
    }
    Vector2 wayTo(Place place) const { return wayBetween(surface(), m_head, place); }
    Vector2 wayTo(Cell cell) const { return wayTo(surface().placeOf({cell})); }
    int turnTo(Vector2 way) const { return std::abs(turnBetween(m_head.angle, directionOf(way))); }
    Cell lassoCell(int step) const { return m_lasso.cells[step % m_lasso.cells.size()]; }

    bool isReady(const Snake& serpent, Figure ability) const {
        const auto* states = m_world.findPart<rules::AbilityStates>();
        return states && states->isReady(serpent, ability);
    }

    bool isThreatened(const Snake& serpent) const {
        if (m_world.tick() + ticksIn(200) <
            m_world.scene()[m_world.seat(serpent.seat).player][Field::SafeUntil])
            return false;
        return std::ranges::any_of(m_world.scene().entities(), [&](const Entity& ice) {
            return ice.figure() == Figure::Ice && ice[Field::State] == 0 &&
                   rules::comesWithin(surface(), m_world.trailOf(serpent),
                                      placeAt(surface(), ice, m_world.now()), kParryReach);
        });
    }

    /// What a level asks for in place of burning the town.
    std::optional<Angle> pursueGoal() {
        const Aim first = m_aims.all().empty() ? Aim{} : m_aims.all().front();
        if (first.sort == Aim::Sort::Exit || (first.sort == Aim::Sort::Key && rules::hasOwnGoal(m_world)))
            return m_steering.steerTo(m_head, [&](Cell cell) { return m_aims.isGoal(first, cell); });
        const auto goal = m_world.scene().stage().as<Goal>(Field::GoalKind);
        return goal == Goal::Eat || goal == Goal::Length ? gather() : std::nullopt;
    }

    std::optional<Angle> fetchTail(const Snake& serpent) {
        for (const EntityId id : m_world.expiring()) {
            const Entity& piece = m_world.scene()[id];
            if (piece.figure() != Figure::BrokenTail || piece.seat() != serpent.seat ||
                piece.trail.size() < kTailWorthFetching)
                continue;
            dropLasso();
            const Cell mark =
                surface().cellAt(piece.trail.at(piece.trail.headSerial() - kTailWorthFetching / 2).place);
            return m_steering.steerTo(m_head, [mark](Cell cell) { return cell == mark; });
        }
        return std::nullopt;
    }

    /// Makes for a switch or plate while the nearest building is out of reach.
    std::optional<Angle> workGates() {
        if (!m_world.findPart<rules::Gates>() || m_standing.empty())
            return std::nullopt;
        if (m_world.tick() >= m_nextLookAtGates) {
            m_nextLookAtGates = m_world.tick() + kPlanningTicks;
            const Entity& building = m_world.scene()[std::ranges::min(
                m_standing, {}, [this](EntityId id) { return wayTo(m_world.scene()[id].place).squared(); })];
            m_isShutOut = !m_steering.steerTo(m_head, [&](Cell cell) {
                return areWithin(surface(), building.place, surface().placeOf({cell}),
                                 sideOf(building) * kUnitsPerCell);
            });
        }
        const Cell here = surface().cellAt(m_head);
        m_isShutOut &= m_world.scene().tiles()[here] != Tile::Reserved;
        return m_isShutOut
                   ? m_steering.steerTo(m_head, [this](Cell cell) { return opensGates(m_world, cell); })
                   : std::nullopt;
    }

    std::optional<Angle> runLasso(const Snake& serpent) {
        if (std::ranges::all_of(m_lasso.prey, [this](EntityId id) { return isRuin(id) || isImmune(id); }) ||
            m_step > std::ssize(m_lasso.cells) + kOverlap || m_world.tick() > m_deadline)
            dropLasso();
        if (m_lasso.merit == 0 && m_world.tick() >= m_nextPlan)
            plan(serpent);
        if (m_lasso.merit == 0)
            return std::nullopt;

        const Cell mark = m_step == kNotYet ? joinLasso() : pursueLasso();
        const std::optional<Angle> aim =
            m_steering.steerTo(m_head, [mark](Cell cell) { return cell == mark; });
        if (!aim)
            dropLasso();
        return aim;
    }

    /// About the nearest building, and about one drawn at random.
    void plan(const Snake& serpent) {
        m_nextPlan = m_world.tick() + kPlanningTicks;
        if (m_standing.empty())
            return;
        const int length = (m_world.lengthOf(serpent) + serpent.growth - kSpareLength) / kVertebraePerCell;
        const EntityId drawn = m_random.pick(m_standing);
        for (const EntityId id : {nearestBuilding(Figure::WoodenBuilding).value_or(drawn), drawn})
            m_planner.improve(m_lasso, m_head, length, m_standing, m_world.scene()[id].place,
                              m_random.pick(kHeadings));
        const bool isSmall = std::ssize(m_lasso.prey) < std::min<int>(kGoodCatch, m_standing.size());
        if (isSmall && m_world.tick() < m_idleSince + kPatience)
            m_lasso.merit = 0;
        m_step = kNotYet;
        m_deadline = m_world.tick() + kTicksPerSecond * (30 + static_cast<int>(m_lasso.cells.size()) / 2);
    }

    void dropLasso() {
        if (std::exchange(m_lasso.merit, 0) == 0)
            return;
        m_idleSince = m_world.tick();
        if (std::ranges::any_of(m_lasso.prey,
                                [this](EntityId id) { return m_world.scene()[id].figure() == Figure::Keep; }))
            m_nextPlan = m_world.tick() + kRetreat;
    }

    /// The lasso's nearest cell. Once that is close, the lasso is turned to run the way that the head looks.
    Cell joinLasso() {
        std::vector<Cell>& cells = m_lasso.cells;
        const auto nearest =
            std::ranges::min_element(cells, {}, [this](Cell cell) { return wayTo(cell).squared(); });
        const Cell mark = *nearest;
        if (wayTo(mark).isShorterThan(kPursuit) && m_steering.isInSight(m_head, mark)) {
            std::ranges::rotate(cells, nearest);
            if (turnTo(wayTo(cells[cells.size() - 3])) < turnTo(wayTo(cells[3])))
                std::reverse(cells.begin() + 1, cells.end());
            m_step = 0;
        }
        return mark;
    }

    /// Keeps a cell ahead of the head, as far on as is near and in sight.
    Cell pursueLasso() {
        for (int count = 0; count < 4 && wayTo(lassoCell(m_step)).isShorterThan(kPursuit) &&
                            m_steering.isInSight(m_head, lassoCell(m_step + 1));
             ++count)
            ++m_step;
        return lassoCell(m_step);
    }

    std::optional<EntityId> nearestBuilding(Figure material) const {
        std::optional<EntityId> nearest;
        const auto distance = [this](EntityId id) { return wayTo(m_world.scene()[id].place).squared(); };
        for (const EntityId id : m_standing)
            if (m_world.scene()[id].figure() == material)
                nearest = std::ranges::min(nearest.value_or(id), id, {}, distance);
        return nearest;
    }

    /// Charges at wood that happens to lie ahead, and goes looking for some when no lasso is to be had.
    std::optional<Angle> ramWood(const Snake& serpent) {
        const std::optional<EntityId> target = nearestBuilding(Figure::WoodenBuilding);
        if (!target || !isReady(serpent, Figure::Charge) || m_world.lengthOf(serpent) < 3 * kSpareLength)
            return std::nullopt;
        const Entity& house = m_world.scene()[*target];
        const Vector2 way = wayTo(house.place);
        const int side = sideOf(house) * kUnitsPerCell;
        const bool isNear = way.isShorterThan(kChargeRun + side / 2);
        if (isNear && turnTo(way) < kQuarterTurn / 4) {
            m_buttons |= rules::kChargeButton;
            return directionOf(way);
        }
        if (m_world.tick() < m_idleSince + 2 * kPatience)
            return std::nullopt;
        if (isNear)
            return directionOf(way);
        return m_steering.steerTo(m_head, [&](Cell cell) {
            return areWithin(surface(), house.place, surface().placeOf({cell}), side);
        });
    }

    std::optional<Angle> gather() {
        return m_steering.steerTo(m_head, [this](Cell cell) {
            return m_world.board().itemAt(cell) != kNoEntity &&
                   (!wayTo(cell).isShorterThan(kTurningRoom) || turnTo(wayTo(cell)) < kQuarterTurn * 2 / 3);
        });
    }

    const World& m_world;
    Random m_random;
    Aims m_aims;
    RouteSteering m_steering;
    LassoPlanner m_planner;
    std::vector<EntityId> m_standing;
    Place m_head;
    std::uint8_t m_buttons = 0;

    Lasso m_lasso;        ///< Being run unless its merit is 0.
    int m_step = kNotYet; ///< The cell being pursued, counted on over laps.
    Tick m_deadline = 0;
    Tick m_nextPlan = 0;
    Tick m_idleSince = 0;
    Tick m_nextLookAtGates = 0;
    bool m_isShutOut = false;
};

} // namespace

std::unique_ptr<Pilot> makeBlazeBot(const World& world, Random random) {
    return std::make_unique<BlazeBot>(world, random);
}

} // namespace coil
