#include "core/rules/twists/portals.h"

#include "core/level/level_file.h"
#include "core/level/reach.h"
#include "core/search/distance.h"

namespace coil::rules {

const Setting kPortalPairs{.name = "portal-pairs",
                           .max = kMaxWarps,
                           .standard = 2,
                           .help = "Warps are added up to this many pairs."};

namespace {

constexpr std::array kPortalSettings{&kPortalPairs};

// In cells.
constexpr int kClearOfPortal = 3;
constexpr int kStartLane = 8;
/// Of this many sites, the one furthest from the other portals is taken.
constexpr int kSitesCompared = 6;

/// A snake may come out of a portal in any direction, so each needs a clear run in all four.
std::vector<Cell> findPortalSites(const Level& level) {
    const Terrain terrain(level.surface, level.tiles, level.warps);
    std::vector<bool> isTaken(level.tiles.size());
    for (const Cell cell : level.food)
        isTaken[cell] = true;
    for (const Thing& thing : level.things)
        if (thing.cell != kNoCell)
            isTaken[thing.cell] = true;
    for (const Pose start : level.starts) {
        for (Pose pose : {start, Pose{start.cell, opposite(start.heading)}})
            for (int step = 0; step < kStartLane && pose.cell != kNoCell; ++step, pose = terrain.step(pose))
                isTaken[pose.cell] = true;
    }
    const auto isBare = [&](Cell cell) {
        return cell != kNoCell && plainOf(level.tiles[cell]) == Tile::Floor && !terrain.isWarp(cell);
    };
    std::vector<Cell> sites = reachableFloor(terrain, level.starts);
    const auto isClearAhead = [&](Pose pose) {
        for (int step = 0; step < kClearOfPortal; ++step) {
            pose = level.surface.step(pose);
            if (!isBare(pose.cell))
                return false;
        }
        return true;
    };
    std::erase_if(sites, [&](Cell cell) {
        return isTaken[cell] || !isBare(cell) || !std::ranges::all_of(kHeadings, [&](Heading heading) {
                   return isClearAhead({cell, heading});
               });
    });
    return sites;
}

void addPortals(Level& level, Random& random) {
    const int wanted = valueOf(kPortalPairs, level.settings);
    if (std::ssize(level.warps) >= wanted)
        return;
    std::vector<Cell> sites = findPortalSites(level);
    std::vector<Cell> ends;
    while (std::ssize(level.warps) < wanted && !sites.empty()) {
        std::pair best{-1, kNoCell};
        for (int drawn = 0; drawn < kSitesCompared; ++drawn) {
            const Cell site = random.pick(sites);
            int nearest = INT32_MAX;
            for (const Cell end : ends)
                nearest = std::min(nearest, stepsBetween(level.surface, site, end));
            best = std::max(best, {nearest, site});
        }
        ends.push_back(best.second);
        std::erase_if(sites, [&](Cell site) {
            return stepsBetween(level.surface, site, ends.back()) <= kClearOfPortal;
        });
        if (ends.size() % 2 == 0)
            level.warps.push_back({ends.end()[-2], ends.back()});
    }
    for (const Warp& warp : level.warps) // A level file cannot hold decoration under one.
        level.tiles[warp.from] = level.tiles[warp.to] = Tile::Floor;
}

void declarePortals(const Level& /*level*/, const SettingValues& /*settings*/, Terms& terms) {
    terms.ask(Phrase("Rules", "A portal leads to the one with the same number."));
}

} // namespace

const RuleSpec kPortals{.name = "portals",
                        .help = "Pairs of warps are added at random, where there is a clear run out of them.",
                        .settings = kPortalSettings,
                        .make = makeRule<Rule>,
                        .addMissingThings = addPortals,
                        .declare = declarePortals};

} // namespace coil::rules
