#pragma once

#include "app/desktop/render/drawing.h"

namespace coil {

/// A layer draws one sort of thing, where a scene has any.
using Layer = void(Drawing& drawing, const DrawContext& context);

// In figures/. These draw any figure from its row, unless it has its own layer.
Layer drawProps, drawItems, drawActors, drawBodies, drawRibbons, drawTrails, drawSkins;
// In figures/ and sprites/, for what all modes share.
Layer drawTerrain, drawGates, drawSeatRings, drawSparks;
// In cells/.
Layer drawTileArt;
// In solid/.
Layer drawDebris, drawTubes;
// In haunt/.
Layer drawCones, drawLocks, drawKeys, drawGirls, drawLight, drawOpenExits, drawMonsters;
// In blaze/.
Layer drawFire, drawTown, drawVillagers, drawSerpents, drawSnowfall;

/// From the ground up. Light dims all that comes before it, so only what follows it can show in the dark.
inline constexpr std::array kLayers{
    drawTileArt,  drawFire,      drawCones,  drawRibbons,   drawTrails,    drawLocks,  drawGates,
    drawProps,    drawItems,     drawKeys,   drawTown,      drawVillagers, drawActors, drawSerpents,
    drawSnowfall, drawSparks,    drawDebris, drawTubes,     drawBodies,    drawSkins,  drawGirls,
    drawTerrain,  drawSeatRings, drawLight,  drawOpenExits, drawMonsters};

} // namespace coil
