#include "hardware/rig/presets.h"

#include "core/base/wording.h"
#include "hardware/rig/power.h"

namespace coil::led {
namespace {

enum Face : std::uint8_t { Front, Right, Back, Left, Top, Bottom };

Rig cube(int side) {
    return {.panels = tiledPanels({.width = side, .height = side}, 6)};
}

Rig matrix(int width, int height) {
    return {.isCube = false, .panels = {{.width = width, .height = height}}};
}

struct Mounting {
    Face face;
    int degrees = 0;
};

/// A cube of 64×64 panels, given chain by chain.
Rig chained(std::initializer_list<std::initializer_list<Mounting>> chains) {
    Rig rig;
    for (int index = 0; const auto& chain : chains) {
        for (const Mounting mounting : chain)
            rig.panels.push_back(
                {.face = mounting.face, .quarterTurns = mounting.degrees / 90, .chain = index});
        ++index;
    }
    return rig;
}

/// Addressable LEDs are wired to and fro, are slow to update, and soon draw more than a small supply gives.
Rig addressable(Rig rig) {
    for (Panel& panel : rig.panels)
        panel.serpentine = true;
    rig.brightness = 25;
    rig.fps = 40;
    rig.ledMilliamps = kWs2812Milliamps;
    rig.budgetAmps = kSafeAmps;
    return rig;
}

} // namespace

std::span<const Preset> presets() {
    static const std::vector<Preset> all{
        {"cube-64", "Cube 64×64, faces in order", cube(64)},
        {"cube-64-squarewave", "Cube 64×64, squarewavedot",
         chained({{{Top, 270}, {Front, 270}, {Bottom, 270}}, {{Left, 180}, {Back, 180}, {Right, 180}}})},
        {"cube-64-bjoernh", "Cube 64×64, bjoernh",
         chained({{{Front, 270}, {Right, 180}, {Back, 270}, {Left, 180}, {Top, 90}, {Bottom, 0}}})},
        {"cube-64-three-chains", "Cube 64×64, three chains",
         chained({{{Front}, {Right}}, {{Back}, {Left}}, {{Top}, {Bottom}}})},
        {"cube-32", "Cube 32×32", cube(32)},
        {"wled-cube-16", "Cube 16×16, LED strip", addressable(cube(16))},
        {"wled-cube-8", "Cube 8×8, LED strip", addressable(cube(8))},
        {"matrix-64x64", "Flat 64×64", matrix(64, 64)},
        {"matrix-64x32", "Flat 64×32", matrix(64, 32)},
        {"matrix-32x32", "Flat 32×32", matrix(32, 32)},
        {"wled-16x16", "Flat 16×16, LED strip", addressable(matrix(16, 16))},
        {"wled-32x8", "Flat 32×8, LED strip",
         addressable(
             {.isCube = false, .panels = {{.width = 8, .height = 32, .mirrored = true, .quarterTurns = 3}}})},
    };
    return all;
}

const Preset& presetNamed(std::string_view name) {
    const auto found = std::ranges::find(presets(), canonicalName(name), &Preset::name);
    if (found == presets().end())
        throw Refusal(unknownName("preset", name, namesOf(presets(), &Preset::name)));
    return *found;
}

const Preset* presetWithPanelsOf(const Rig& rig) {
    const auto found =
        std::ranges::find_if(presets(), [&rig](const Preset& preset) { return preset.rig.hasPanelsOf(rig); });
    return found == presets().end() ? nullptr : &*found;
}

std::vector<Panel> tiledPanels(Panel panel, int faces, int across, int down) {
    std::vector<Panel> panels;
    for (panel.face = 0; panel.face < faces; ++panel.face) {
        for (int place = 0; place < across * down; ++place) {
            panel.x = place % across * panel.widthOnFace();
            panel.y = place / across * panel.heightOnFace();
            panels.push_back(panel);
        }
    }
    return panels;
}

} // namespace coil::led
