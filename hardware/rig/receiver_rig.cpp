#include "hardware/rig/receiver_rig.h"

#include "hardware/rig/presets.h"

#include <cmath>

namespace coil::led {
namespace {

constexpr int kCubeFaces = 6;

/// Panels that leave gaps in their picture are a cube's net, if they can be.
Rig withPanelsAt(Rig rig, std::span<const Area> areas) {
    const std::string destination = rig.panels.front().destination;
    rig.isCube = false;
    rig.panels.clear();
    for (const Area& area : areas)
        rig.panels.push_back({.width = area.width,
                              .height = area.height,
                              .x = area.x,
                              .y = area.y,
                              .destination = destination});
    checkRig(rig);
    return std::ranges::count(rig.litCells(), false) > 0 ? asCube(rig).value_or(rig) : rig;
}

/// A strip is usually laid to and fro, over one square or six.
Rig withStripOf(Rig rig, int leds) {
    for (const int faces : {kCubeFaces, 1}) {
        const auto side = static_cast<int>(std::lround(std::sqrt(1.0 * leds / faces)));
        if (faces * side * side != leds)
            continue;
        rig.isCube = faces > 1;
        rig.panels = tiledPanels({.width = side,
                                  .height = side,
                                  .serpentine = true,
                                  .destination = rig.panels.front().destination},
                                 faces);
        checkRig(rig);
        return rig;
    }
    throw Refusal("it has one strip of " + std::to_string(leds) +
                  " LEDs; set it up as a 2D matrix, or choose a rig with no more LEDs than that");
}

} // namespace

Rig withScreens(const Rig& rig, const PanelGroup& group, std::span<const Screen> screens) {
    const auto isAsLarge = [](const Area& area, const Screen& screen) {
        return area.width == screen.width && area.height == screen.height;
    };
    if (group.areas.size() <= screens.size() &&
        std::ranges::equal(group.areas, screens.first(group.areas.size()), isAsLarge))
        return rig;

    Rig told = rig;
    told.panels.clear();
    for (int index = 0; index < std::ssize(rig.panels); ++index)
        if (std::ranges::count(group.panels, index) == 0)
            told.panels.push_back(rig.panels[index]);
    if (told.panels.empty())
        told.isCube =
            std::ranges::any_of(screens, [](const Screen& screen) { return screen.face != kNoFace; });
    for (int x = 0; const Screen& screen : screens) {
        told.panels.push_back({.width = screen.width,
                               .height = screen.height,
                               .face = told.isCube ? screen.face : 0,
                               .x = told.isCube ? 0 : x,
                               .destination = rig.panels[group.panels.front()].destination});
        x += screen.width;
    }
    checkRig(told);
    return told;
}

Rig withFacts(Rig rig, const PanelGroup& group, const ReceiverFacts& facts) {
    const bool isAlone = group.panels.size() == rig.panels.size();
    // One of several receivers limits only its own supply, and sees to that itself.
    if (isAlone && facts.budgetAmps > 0 && (rig.budgetAmps == 0 || facts.budgetAmps < rig.budgetAmps))
        rig.budgetAmps = std::min(facts.budgetAmps, kMaxAmps);
    if (isAlone && facts.ledMilliamps > 0 && !rig.ledMilliamps)
        rig.ledMilliamps = std::min(facts.ledMilliamps, kMaxLedMilliamps);

    const auto sizeOf = [](const Area& area) { return std::pair(area.width, area.height); };
    if (facts.panels.empty() ? facts.leds == 0 || group.size() <= facts.leds * kBytesPerLed
                             : std::ranges::equal(group.areas, facts.panels, {}, sizeOf, sizeOf)) {
        for (const int index : group.panels)
            rig.panels[index].serpentine &= facts.panels.empty();
        return rig;
    }
    if (!isAlone)
        throw Refusal("it has other panels than the rig sends to it");
    return facts.panels.empty() ? withStripOf(std::move(rig), facts.leds)
                                : withPanelsAt(std::move(rig), facts.panels);
}

std::optional<Rig> asCube(Rig rig) {
    const int side = rig.panels.front().width;
    const auto isFace = [side](const Panel& panel) { return panel.width == side && panel.height == side; };
    if (rig.isCube || std::ssize(rig.panels) != kCubeFaces || !std::ranges::all_of(rig.panels, isFace) ||
        side > kMaxCubeSide)
        return std::nullopt;
    rig.isCube = true;
    for (int face = 0; Panel & panel : rig.panels) {
        panel.face = face++;
        panel.x = panel.y = 0;
    }
    return rig;
}

} // namespace coil::led
