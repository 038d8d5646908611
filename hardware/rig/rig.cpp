#include "hardware/rig/rig.h"

#include "core/level/surface_text.h"

#include <sstream>

namespace coil::led {
namespace {

void checkRange(const std::string& what, double value, double least, double most) {
    if (value >= least && value <= most)
        return;
    std::ostringstream message;
    message << what << " must be from " << least << " to " << most;
    throw Refusal(message.str());
}

} // namespace

Surface Rig::surface() const {
    int width = 0;
    int height = 0;
    for (const Panel& panel : panels) {
        if (panel.face != kNoFace) {
            width = std::max(width, panel.x + panel.widthOnFace());
            height = std::max(height, panel.y + panel.heightOnFace());
        }
    }
    return isCube ? Surface::cube(std::max({width, height, kMinCubeSide})) : Surface::plane(width, height);
}

std::vector<bool> Rig::litCells() const {
    const Surface shape = surface();
    std::vector<bool> lit(shape.cellCount());
    for (const Panel& panel : panels)
        forEachCell(shape, panel, [&lit](Cell cell, MapPoint) { lit[cell] = true; });
    return lit;
}

Rig withChanges(Rig rig, const Rig& before, const Rig& after) {
    const auto take = [&](auto... settings) {
        ((rig.*settings = before.*settings == after.*settings ? rig.*settings : after.*settings), ...);
    };
    take(&Rig::destination, &Rig::inputs, &Rig::brightness, &Rig::gamma, &Rig::fps, &Rig::budgetAmps,
         &Rig::ledMilliamps);
    if (rig.hasPanelsOf(before))
        rig.takePanelsOf(after);
    return rig;
}

void checkPanel(const Rig& rig, int index) {
    const Panel& panel = rig.panels[index];
    const std::string name = "panel " + std::to_string(index + 1);
    const int side = rig.isCube ? kMaxCubeSide : kMaxFlatSide;
    checkRange("the number of panels", index + 1, 1, kMaxPanels);
    checkRange("the width of " + name, panel.width, 1, side);
    checkRange("the height of " + name, panel.height, 1, side);
    checkRange("the quarter turns of " + name, panel.quarterTurns, 0, 3);
    checkRange("the x of " + name, panel.x, 0, side - panel.widthOnFace());
    checkRange("the y of " + name, panel.y, 0, side - panel.heightOnFace());
    checkRange("the chain of " + name, panel.chain + 1, 1, kMaxChains);
    if (panel.face < kNoFace || panel.face >= (rig.isCube ? std::ssize(kFaceNames) : 1))
        throw Refusal(name + " is on a face that this rig does not have");
    for (int other = 0; other < index; ++other)
        if (overlap(panel, rig.panels[other]))
            throw Refusal(name + " overlaps panel " + std::to_string(other + 1));
}

void checkSettings(const Rig& rig) {
    checkRange("brightness", rig.brightness, 0, 100);
    checkRange("gamma", rig.gamma.value_or(1), kMinGamma, kMaxGamma);
    checkRange("fps", rig.fps, 1, kMaxFps);
    checkRange("budget-amps", rig.budgetAmps, 0, kMaxAmps);
    checkRange("led-milliamps", rig.ledMilliamps.value_or(1), 0.01, kMaxLedMilliamps);
}

void checkRig(const Rig& rig) {
    int leds = 0;
    for (int index = 0; index < std::ssize(rig.panels); ++index) {
        checkPanel(rig, index);
        leds += rig.panels[index].width * rig.panels[index].height;
    }
    if (leds > kMaxLeds)
        throw Refusal("a rig has at most " + std::to_string(kMaxLeds) + " LEDs");
    if (std::ranges::all_of(rig.panels, [](const Panel& panel) { return panel.face == kNoFace; }))
        throw Refusal("no panel is on any face");
    checkSettings(rig);
}

} // namespace coil::led
