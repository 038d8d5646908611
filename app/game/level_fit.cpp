#include "app/game/level_fit.h"

#include "app/game/score_key.h"
#include "core/level/start_sites.h"
#include "core/level/surface_text.h"
#include "core/modes/configure.h"
#include "core/scene/hash.h"

namespace coil::led {
namespace {

/// One flag for each of the level's cells: whether the LED at its centre is missing. None unless both are
/// cubes.
std::vector<bool> unlitCells(const Surface& surface, const Rig& rig) {
    if (!rig.isCube || surface.faceCount() == 1)
        return {};
    const Surface leds = rig.surface();
    const std::vector<bool> lit = rig.litCells();
    const auto centre = [&](int cell) {
        return (2 * cell + 1) * leds.faceWidth() / (2 * surface.faceWidth());
    };
    std::vector<bool> unlit(surface.cellCount());
    for (Cell cell = 0; cell < surface.cellCount(); ++cell) {
        const FaceCell at = surface.locate(cell);
        unlit[cell] = !lit[leds.cellAt(FaceCell{at.face, centre(at.x), centre(at.y)})];
    }
    return unlit;
}

std::optional<Finding> firstError(const Level& level) {
    const std::vector<Finding> findings = checkLevel(level);
    const auto error = std::ranges::find(findings, Finding::Severity::Error, &Finding::severity);
    return error == findings.end() ? std::nullopt : std::optional(*error);
}

} // namespace

Surface surfaceFilling(const Rig& rig) {
    const Surface leds = rig.surface();
    return rig.isCube ? leds
                      : Surface::torus(std::max(leds.faceWidth(), kMinTorusSide),
                                       std::max(leds.faceHeight(), kMinTorusSide));
}

std::optional<Surface> surfaceToOffer(const Surface& level, const Rig& rig, Fit fit) {
    const Surface leds = rig.surface();
    if (level.faceCount() == 1)
        return std::nullopt;
    if (rig.isCube) {
        const bool suits = fit == Fit::Exact ? leds == level : leds.faceWidth() % level.faceWidth() == 0;
        return suits ? std::nullopt : std::optional(leds);
    }
    return surfaceFilling(rig);
}

void wallOffUnlitCells(Level& level, const Rig& rig, std::uint64_t seed) {
    const std::vector<bool> unlit = unlitCells(level.surface, rig);
    if (std::ranges::count(unlit, true) == 0)
        return;
    const auto isUnlit = [&unlit](Cell cell) { return cell != kNoCell && unlit[cell]; };
    for (Cell cell = 0; cell < level.surface.cellCount(); ++cell)
        if (unlit[cell])
            level.tiles[cell] = Tile::Wall;
    std::erase_if(level.food, isUnlit);
    std::erase_if(level.starts, [&](Pose start) { return isUnlit(start.cell); });
    std::erase_if(level.warps, [&](const Warp& warp) { return isUnlit(warp.from) || isUnlit(warp.to); });
    std::erase_if(level.things, [&](const Thing& thing) {
        return isUnlit(thing.cell) || std::ranges::any_of(thing.route, isUnlit);
    });
    const auto replaceWhatIsLacking = [&] {
        if (level.starts.empty())
            addStart(level);
        completeLevel(level, seed);
    };
    replaceWhatIsLacking();
    // Things depend on each other, as doors do on keys, so either all that are left will do or none.
    if (firstError(level)) {
        level.starts.clear();
        std::erase_if(level.things, [](const Thing& thing) { return thing.cell != kNoCell; });
        replaceWhatIsLacking();
    }
    if (const auto error = firstError(level))
        throw Refusal("without the faces that have no LEDs, " + error->cause);
}

void nameAsGenerated(Level& level) {
    level.name = "Generated map";
    level.author.clear();
    level.description.clear();
}

MatchOptions fittedTo(const Rig& rig, const Level& level, MatchOptions options, Fit fit) {
    if (const auto offer = surfaceToOffer(options.surface.value_or(level.surface), rig, fit))
        options.surface = offer;
    return options;
}

Setup makeSetupOn(const Rig& rig, const Level& level, const MatchOptions& options, int people, Fit fit) {
    Setup setup = makeSetup(level, fittedTo(rig, level, options, fit), people);
    wallOffUnlitCells(setup.level, rig, setup.seed);
    return setup;
}

std::string scoreKeyOn(const Rig& rig, const Level& level, MatchOptions options, const Setup& setup) {
    if (setup.level.surface != options.surface.value_or(level.surface))
        options.surface = setup.level.surface;
    std::string key = scoreKey(level, options, setup.seats);
    const std::vector<bool> unlit = unlitCells(setup.level.surface, rig);
    if (std::ranges::count(unlit, true) == 0)
        return key;
    Hasher hasher;
    hasher << key << std::string(unlit.begin(), unlit.end());
    return hasher.hex();
}

} // namespace coil::led
