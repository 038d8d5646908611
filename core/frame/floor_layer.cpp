#include "core/frame/layers.h"
#include "core/look/tiles.h"
#include "core/scene/spikes.h"

namespace coil {
namespace {

/// Floor changes its light only on this beat, which also divides the rhythm of spikes.
constexpr Tick kFloorBeat = ticksIn(200);
static_assert(kSpikesWarnAt % kFloorBeat == 0 && kSpikesRiseAt % kFloorBeat == 0 &&
              kSpikeCycle / 2 % kFloorBeat == 0);

bool hasRhythm(Tile tile) {
    return isOneWay(tile) || isSpikes(tile) || isAnyOf(tile, Tile::Fast, Tile::Slow);
}

/// In 255ths. Only what kills is bright, so that bodies and food stand out.
int levelOfFloor(Tile tile, FaceCell at, Tick now) {
    const int beat = now / kFloorBeat;
    if (isSpikes(tile))
        return std::array{40, 110, 255}[static_cast<int>(spikePhase(tile, now))];
    if (isOneWay(tile)) // A wave runs along the arrow.
        return 16 + 14 * ((at.x * stepX(arrowOf(tile)) + at.y * stepY(arrowOf(tile)) - beat) & 3);
    switch (tile) {
    case Tile::Fast: return (at.x + at.y + beat) % 2 == 0 ? 46 : 22;
    case Tile::Slow: return 30 + 4 * std::abs(beat % 12 - 6);
    case Tile::Crumbling: return (at.x + at.y) % 2 == 0 ? 90 : 30;
    case Tile::Pit: return 255;
    default: return 44;
    }
}

} // namespace

void FloorLayer::update(const PixelContext& context, std::vector<Cell>& changed) {
    const std::span<const Tile> tiles = context.scene.tiles();
    if (context.indexed.isNew()) {
        m_rhythmic.clear();
        m_isListed.clear();
    }
    if (context.indexed.tilesChanged()) {
        for (const Cell cell : context.indexed.changedCells()) {
            if (!hasRhythm(tiles[cell]))
                continue;
            m_isListed.resize(tiles.size());
            if (!m_isListed[cell])
                m_rhythmic.push_back(cell);
            m_isListed[cell] = true;
        }
    }
    if (context.scene.tick() / kFloorBeat != context.drawnAt / kFloorBeat)
        changed.insert(changed.end(), m_rhythmic.begin(), m_rhythmic.end());
}

bool FloorLayer::draw(const PixelContext& context, Cell cell, const TopMark& /*mark*/, Rgb& pixel) {
    const Tile tile = context.scene.tiles()[cell];
    if (tile < Tile::OneWayEast || lookOf(tile).colour == Rgb{} || context.banner.covers(cell) ||
        (context.lighting.isDark() && context.lighting.brightnessAt(cell) == 0))
        return false;
    pixel = lookOf(tile).colour.dimmed(
        levelOfFloor(tile, context.scene.surface().locate(cell), context.scene.tick()));
    return true;
}

} // namespace coil
