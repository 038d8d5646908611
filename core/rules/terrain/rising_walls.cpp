#include "core/rules/measures.h"
#include "core/rules/terrain/wall_sites.h"

namespace coil::rules {
namespace {

constexpr Setting kAtStart{.name = "start-walls",
                           .type = SettingType::Decimal,
                           .unit = "%",
                           .max = 20 * kMilli,
                           .standard = 1200,
                           .help = "Share of the free floor that starts as random walls, rounded up."};
constexpr Setting kEvery{.name = "wall-every",
                         .unit = "points",
                         .max = 1000,
                         .standard = 2,
                         .help = "A wall rises each time that the best score gains this much; 0 never does."};
constexpr Setting kWarning =
    seconds("wall-warning", 1600, "From a wall's announcement to its rising.", kMilli / 10, 60 * kMilli);
constexpr Setting kLane{.name = "wall-clearance",
                        .unit = "cells",
                        .min = 1,
                        .max = 100,
                        .standard = 5,
                        .help = "No wall rises within this run ahead of a head."};
constexpr std::array kRisingWallSettings{&kAtStart, &kEvery, &kWarning, &kLane};

/// Nobody has been warned of the first walls, so they keep further off.
constexpr int kOpeningLaneFactor = 3;
/// Free cells that are drawn for one wall at one go.
constexpr int kCandidates = 8;

class RisingWalls : public Rule {
public:
    explicit RisingWalls(const RuleContext& context)
        : m_startShare(context[kAtStart]),
          m_every(context[kEvery]),
          m_warning(ticksIn(context[kWarning])),
          m_lane(context[kLane]),
          m_random(context.random) {}

    void onRound(World& world) override {
        if (!m_sites)
            m_sites.emplace(world);
        clearAway(world);
        m_scoreAtStart = bestScore(world);
        constexpr int kWhole = 100 * kMilli;
        const std::int64_t floor = world.board().freeCells().size();
        for (auto left = (floor * m_startShare + kWhole - 1) / kWhole; left > 0; --left)
            if (const Cell cell = drawSite(world, kOpeningLaneFactor * m_lane); cell != kNoCell)
                raise(world, cell);
        m_countAtStart = static_cast<int>(m_raised.size());
    }

    void onTick(World& world) override {
        if (world.isFrozen() || m_every == 0)
            return;
        if (!m_warnings.empty() && m_warnings.front().dueAt <= world.tick())
            landFirst(world);
        const int earned = (bestScore(world) - m_scoreAtStart) / m_every;
        if (std::ssize(m_raised) - m_countAtStart + std::ssize(m_warnings) < earned)
            warn(world);
    }

private:
    struct Warning {
        Cell cell;
        EntityId sign; ///< It goes by itself at `dueAt`.
        Tick dueAt;
    };

    static int bestScore(const World& world) {
        int best = 0;
        for (int seat = 0; seat < world.seatCount(); ++seat)
            best = std::max(best, world.scoreOf(seat));
        return best;
    }

    void clearAway(World& world) {
        for (const Cell cell : m_raised)
            world.setTile(cell, world.setup().level.tiles[cell]);
        for (const Warning& announcement : m_warnings)
            if (announcement.dueAt > world.tick())
                world.remove(announcement.sign);
        m_raised.clear();
        m_warnings.clear();
    }

    /// kNoCell when none of the candidates will do.
    Cell drawSite(const World& world, int lane) {
        for (int drawn = 0; drawn < kCandidates && world.board().freeCells().size() > 0; ++drawn)
            if (const Cell cell = world.board().drawFreeCell(m_random);
                std::ranges::count(m_warnings, cell, &Warning::cell) == 0 && m_sites->accepts(cell, lane))
                return cell;
        return kNoCell;
    }

    void warn(World& world) {
        const Cell cell = drawSite(world, m_lane);
        if (cell == kNoCell)
            return;
        const Place place = world.surface().placeOf({cell});
        const EntityId sign = world.spawn(Kind::Prop, place);
        world.set(sign, Field::Figure, Figure::WallWarning);
        world.removeAfter(sign, m_warning);
        world.cue(Cue::WallWarning, kNoSeat, 0, place);
        m_warnings.push_back({cell, sign, world.tick() + m_warning});
    }

    /// The site is judged again. If it has become unfair, the wall is still owed, and is announced elsewhere.
    void landFirst(World& world) {
        const Cell cell = m_warnings.front().cell;
        m_warnings.erase(m_warnings.begin());
        if (!m_sites->accepts(cell, m_lane))
            return;
        raise(world, cell);
        world.cue(Cue::WallRose, kNoSeat, 0, world.surface().placeOf({cell}));
    }

    void raise(World& world, Cell cell) {
        world.setTile(cell, Tile::Wall);
        m_raised.push_back(cell);
    }

    int m_startShare;
    int m_every;
    Tick m_warning;
    int m_lane;
    Random m_random;
    std::optional<WallSites> m_sites;
    std::vector<Warning> m_warnings; ///< Earliest first, and no two for one tick.
    std::vector<Cell> m_raised;
    int m_countAtStart = 0;
    int m_scoreAtStart = 0;
};

void declareRisingWalls(const Level& level, const SettingValues& settings, Terms& terms) {
    if (std::ranges::count(level.extraRules, "rising-walls") > 0 && valueOf(kEvery, settings) > 0)
        terms.ask(Phrase("Rules", "A wall rises where a sign flashes."));
}

} // namespace

extern const RuleSpec kRisingWalls{
    .name = "rising-walls",
    .help = "Random walls stand at the start, and more rise with the score, each after a warning.",
    .settings = kRisingWallSettings,
    .make = makeRule<RisingWalls>,
    .declare = declareRisingWalls};

} // namespace coil::rules
