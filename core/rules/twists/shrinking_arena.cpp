#include "core/rules/goals/endings.h"
#include "core/rules/measures.h"
#include "core/rules/twists/shared.h"
#include "core/search/breadth_first.h"

namespace coil::rules {
namespace {

constexpr Setting kShrinkDelay =
    seconds("shrink-delay", 20 * kMilli, "From the start of a round to the first warning.", 0, 3600 * kMilli);
constexpr Setting kShrinkTime = seconds(
    "shrink-time", 80 * kMilli,
    "From then until no floor is left. A vast map takes longer, since at most 600 cells close in a second.",
    kMilli, 3600 * kMilli);
constexpr Setting kShrinkWarning =
    seconds("shrink-warning", 2400, "From a ring's announcement to its rising.", kMilli / 2, 10 * kMilli);
constexpr std::array kShrinkSettings{&kShrinkDelay, &kShrinkTime, &kShrinkWarning};

constexpr int kMostCellsPerTick = 5;

/// Every cell, outermost ring first. A cube closes from its back towards the middle of its front.
std::vector<std::vector<Cell>> closingRings(const Surface& surface) {
    const Terrain bare(surface, std::vector(surface.cellCount(), Tile::Floor), {});
    const int frontCells = surface.faceWidth() * surface.faceHeight();
    std::vector<int> depths(surface.cellCount());
    BreadthFirst search(bare);
    for (Cell cell = 0; cell < frontCells; ++cell) {
        const auto [face, x, y] = surface.locate(cell);
        depths[cell] = std::min({x, y, surface.faceWidth() - 1 - x, surface.faceHeight() - 1 - y});
        search.addSource(cell);
    }
    search.flood([](Cell cell) { return cell != kNoCell; });
    std::vector<Cell> way;
    for (const Cell cell : search.reached().subspan(frontCells)) {
        search.traceBack(cell, way, 2);
        depths[cell] = depths[way.back()] - 1;
    }
    const auto [least, most] = std::ranges::minmax(depths);
    std::vector<std::vector<Cell>> rings(most - least + 1);
    for (Cell cell = 0; cell < surface.cellCount(); ++cell)
        rings[depths[cell] - least].push_back(cell);
    return rings;
}

class ShrinkingArena : public Rule {
public:
    explicit ShrinkingArena(const RuleContext& context)
        : m_delay(ticksIn(context[kShrinkDelay])),
          m_time(ticksIn(context[kShrinkTime])),
          m_warning(ticksIn(context[kShrinkWarning])) {}

    void onOpen(World& world) override { m_rings = closingRings(world.surface()); }

    void onRound(World& world) override {
        for (const Announcement& announcement : m_announced)
            if (announcement.risesAt > world.tick())
                for (const EntityId sign : announcement.signs)
                    world.remove(sign);
        for (const auto& [cell, tile] : m_covered)
            world.setTile(cell, tile);
        for (const Entity& warp : m_hiddenWarps)
            world.spawn(warp);
        if (!m_covered.empty())
            world.findReachableFloor();
        m_announced.clear();
        m_covered.clear();
        m_hiddenWarps.clear();
        m_nextRing = 0;
        m_dueAt = world.tick() + m_delay;
    }

    void onTick(World& world) override {
        if (world.isFrozen())
            return;
        if (const Snake* first = world.snakeOf(0);
            world.seatCount() == 1 && first && first->waiting && m_nextRing == 0)
            ++m_dueAt;
        if (m_nextRing < std::ssize(m_rings) && world.tick() >= m_dueAt)
            announce(world, m_rings[m_nextRing++]);
        if (m_announced.empty() || m_announced.front().risesAt > world.tick())
            return;
        raise(world, m_announced.front().cells);
        m_announced.pop_front();
        const bool isLast = m_announced.empty() && m_nextRing == std::ssize(m_rings);
        crush(world, isLast);
        if (isLast && !world.isFrozen()) // No rule has ended the round, as where snakes respawn.
            finishByScore(world, Reason::Time);
    }

private:
    struct Announcement {
        std::vector<Cell> cells;
        std::vector<EntityId> signs; ///< They go by themselves at `risesAt`.
        Tick risesAt = 0;
    };

    /// Both ends of a warp close together, so that none leads into a wall.
    void announce(World& world, const std::vector<Cell>& ring) {
        Announcement& next = m_announced.emplace_back(Announcement{ring, {}, world.tick() + m_warning});
        const Terrain& terrain = world.board().terrain();
        for (const Warp& warp : terrain.warps())
            if (std::ranges::binary_search(ring, warp.from) || std::ranges::binary_search(ring, warp.to))
                next.cells.insert(next.cells.end(), {warp.from, warp.to});
        for (const Cell cell : next.cells) {
            if (!terrain.isFloor(cell))
                continue;
            next.signs.push_back(world.spawn(Kind::Prop, world.surface().placeOf({cell})));
            world.set(next.signs.back(), Field::Figure, Figure::WallWarning);
            world.removeAfter(next.signs.back(), m_warning);
        }
        world.cue(Cue::WallWarning, kNoSeat, 0, world.surface().placeOf({ring.front()}));
        m_dueAt = world.tick() + std::max({m_time / static_cast<int>(m_rings.size()),
                                           static_cast<int>(ring.size()) / kMostCellsPerTick, 1});
    }

    void raise(World& world, const std::vector<Cell>& cells) {
        const Terrain& terrain = world.board().terrain();
        for (const Cell cell : cells) {
            if (!terrain.isFloor(cell))
                continue;
            if (const EntityId item = world.board().itemAt(cell); item != kNoEntity)
                world.remove(item);
            m_covered.emplace_back(cell, world.scene().tiles()[cell]);
            world.setTile(cell, Tile::Wall);
        }
        for (EntityId id = 0; id < std::ssize(world.scene().entities()); ++id) {
            const Entity& prop = world.scene()[id];
            if (prop.kind == Kind::Prop && prop.figure() >= Figure::Warp &&
                prop.figure() <= Figure::WarpExit && !terrain.isFloor(world.surface().cellAt(prop.place))) {
                m_hiddenWarps.push_back(prop);
                world.remove(id);
            }
        }
        world.cue(Cue::WallRose, kNoSeat, 0, world.surface().placeOf({cells.front()}));
    }

    /// A wall kills the head under it, and cuts off a body.
    static void crush(World& world, bool killsAll) {
        std::vector<Snake*> victims;
        for (Snake& snake : world.snakes()) {
            if (!snake.alive || world.isProtected(snake.body))
                continue;
            const Trail& trail = world.trailOf(snake);
            auto serial = trail.headSerial();
            while (serial >= trail.tailSerial() &&
                   world.scene().tiles()[world.surface().cellAt(trail.at(serial).place)] != Tile::Wall)
                --serial;
            if (killsAll || serial == trail.headSerial()) {
                world.kill(snake, {Cause::Wall});
                victims.push_back(&snake);
            } else if (const auto lost = static_cast<int>(serial - trail.tailSerial() + 1);
                       lost > 0 && !world.body().isLasting) {
                world.cue(Cue::Cut, snake.seat, lost, trail.at(serial).place);
                shorten(world, snake, lost);
            }
        }
        for (Snake* snake : victims)
            world.notifyRules(&Rule::onDied, *snake, nullptr);
        world.notifyRules(&Rule::afterMoves);
    }

    Tick m_delay;
    Tick m_time;
    Tick m_warning;
    std::vector<std::vector<Cell>> m_rings;
    int m_nextRing = 0;
    Tick m_dueAt = 0; ///< Of the next announcement.
    std::deque<Announcement> m_announced;
    std::vector<std::pair<Cell, Tile>> m_covered; ///< With what was there.
    std::vector<Entity> m_hiddenWarps;
};

void declareShrinkingArena(const Level& /*level*/, const SettingValues& /*settings*/, Terms& terms) {
    terms.ask(Phrase("Rules", "The arena closes in, so keep off the flashing ring."));
    terms.demand(Challenge::Score);
}

} // namespace

extern const RuleSpec kShrinkingArena{
    .name = "shrinking-arena",
    .help =
        "Walls close in ring by ring, each after a warning, until no floor is left and the round is over. A "
        "rising ring kills a head and cuts off a tail. A cube closes towards the middle of its front.",
    .settings = kShrinkSettings,
    .make = makeRule<ShrinkingArena>,
    .declare = declareShrinkingArena,
    .runsFirst = true};

} // namespace coil::rules
