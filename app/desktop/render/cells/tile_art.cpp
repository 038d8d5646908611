#include "app/desktop/render/cells/tile_art.h"

#include "app/desktop/render/layers.h"
#include "app/desktop/render/solid/scenery.h"
#include "core/look/tiles.h"
#include "core/rules/terrain/scenery.h"
#include "core/scene/spikes.h"

namespace coil {
namespace {

constexpr int kTexelsOfPlaces = 32;
static_assert(static_cast<int>(Tile::Count) <= kTexelsOfPlaces);

} // namespace

std::string artOf(Tile tile, Theme theme, Tick now) {
    const TileLook& look = lookOf(tile);
    if (look.art.empty())
        return {};
    std::string name = "tiles/";
    if (look.isThemed)
        name.append(rules::nameOf(theme)).append("/");
    name += look.art;
    if (const SpikePhase phase = spikePhase(tile, now); phase != SpikePhase::Down)
        name += phase == SpikePhase::Up ? "_up" : "_warning";
    return name;
}

void drawTileArt(Drawing& drawing, const DrawContext& context) {
    drawing.tiles.update(context.indexed);
    if (context.isSolid)
        drawing.tiles.addSolids(drawing.solids, context.scene());
}

void TileTexture::update(const IndexedScene& scene) {
    m_theme = scene.scene().stage().as<Theme>(Field::Theme);
    m_tick = scene.scene().tick();
    if (scene.isNew()) {
        m_texture.reset({0, 0});
        m_hasOccurred = {};
        m_standing.clear();
    }
    if (!scene.tilesChanged())
        return;
    for (const Cell cell : scene.changedCells()) {
        const Tile tile = scene.scene().tiles()[cell];
        const bool hasArt = tile >= Tile::OneWayEast && !lookOf(tile).art.empty();
        if (isSpikes(tile) || (hasArt && isRaised(tile)))
            m_standing.insert(cell);
        else
            m_standing.erase(cell);
        if (isEmpty() && !hasArt)
            continue;
        if (isEmpty())
            m_texture.reset(StateTexture::sizeFor(scene.scene().surface()));
        m_hasOccurred[static_cast<int>(tile)] |= hasArt;
        m_texture.set(cell, {static_cast<std::uint8_t>(hasArt ? tile : Tile::Floor)});
    }
}

void TileTexture::addSolids(Sprites& solids, const Scene& scene) const {
    constexpr Rgb kLamplight{255, 226, 150};
    const float top = sceneryOf(m_theme).wall.height;
    const SpriteImage prop(std::string_view(artOf(Tile::WallProp, m_theme, m_tick)));
    const SpriteImage glow("glow");
    for (const Cell cell : m_standing) {
        const Tile tile = scene.tiles()[cell];
        const Spot spot = spotOf(scene.surface().placeOf({cell}));
        if (tile == Tile::WallProp) {
            solids.push_back({prop, spot, 1, paint(kUntinted), true, {}, top + 0.3F});
        } else if (tile == Tile::WallLamp) {
            solids.push_back(modelAt(spot, {Model::Lamp, kLamplight}, top));
            solids.push_back({glow, spot, 1.8F, asLight(kLamplight, 0.5F), true, {}, top + 0.4F});
        } else if (const SpikePhase phase = spikePhase(tile, m_tick); phase != SpikePhase::Down) {
            solids.push_back(modelAt(
                spot, {Model::Spikes, lookOf(tile).colour, 1, 0, phase == SpikePhase::Up ? 1 : 0.25F}));
        }
    }
}

void TileTexture::locateArt(StateTexture& places, Atlas& atlas, float cellPixels) const {
    constexpr int kUnit = 8; // pixels, of which the atlas's places and sizes are multiples
    if (places.texels.empty())
        places.reset({kTexelsOfPlaces, 1});
    for (int index = 0; index < std::ssize(m_hasOccurred); ++index) {
        if (!m_hasOccurred[index])
            continue;
        const auto tile = static_cast<Tile>(index);
        const bool isHidden = lookOf(tile).isThemed && visualAids().isHighContrast; // It only decorates.
        const QRect place =
            isHidden ? QRect() : atlas.find(std::string_view(artOf(tile, m_theme, m_tick)), cellPixels);
        const auto lowByte = [](int number) { return static_cast<std::uint8_t>(number); };
        places.set(index,
                   {lowByte(place.x() / kUnit | indexOf(arrowOf(tile)) << 6), lowByte(place.y() / kUnit),
                    lowByte(place.y() / kUnit >> 8), lowByte(place.width() / kUnit)});
    }
}

} // namespace coil
