#include "app/desktop/render/blaze/fire_texture.h"

#include "app/desktop/render/layers.h"

namespace coil {
namespace {

constexpr int kRowsPerRect = 4;

// Seconds.
constexpr float kFlaresUp = 0.09F;
constexpr float kBurnsOut = 1.7F;
constexpr float kReducedFlaresUp = 0.5F;
constexpr float kSnowReturns = 2.6F;

constexpr float kReducedHeat = 0.55F;
/// The inside darkens at once, which shows what the loop has caught before the fire gets there.
constexpr float kFirstShade = 0.3F;

/// Ages are in seconds. With reduced motion nothing floods: the whole inside glows and fades.
StateTexture::Texel texelOf(float sinceScorched, float sinceReached, bool reducesMotion) {
    const float age = reducesMotion ? sinceScorched : sinceReached;
    const float left = ramp(age, kBurnsOut, 0);
    const float heat = reducesMotion ? kReducedHeat * std::min(ramp(age, 0, kReducedFlaresUp), 1.5F * left)
                                     : ramp(age, 0, kFlaresUp) * left * (0.4F + 0.6F * left);
    const float burnt =
        std::lerp(kFirstShade, 1.0F, ramp(age, 0, 0.5F)) *
        ramp(sinceScorched, static_cast<float>(FireSpread::kTraceTicks - 1) / kTicksPerSecond, kSnowReturns);
    return {static_cast<std::uint8_t>(255 * heat), static_cast<std::uint8_t>(255 * burnt)};
}

/// Walls and grid bodies are drawn with the ground, so fire must leave room for them.
bool isKeptClear(const IndexedScene& indexed, Cell cell) {
    const Scene& scene = indexed.scene();
    bool isTaken = plainOf(scene.tiles()[cell]) == Tile::Wall;
    indexed.forEachMark(
        cell, [&](IndexedScene::Mark mark) { isTaken |= hasShape(scene[mark.id], BodyShape::Tube); });
    return isTaken;
}

} // namespace

void drawFire(Drawing& drawing, const DrawContext& context) {
    drawing.fire.update(context, drawing.warmsShaders);
    if (context.isSolid)
        drawing.fire.addFlames(drawing.solids, context);
}

void FireTexture::update(const DrawContext& context, bool isExpected) {
    const Scene& scene = context.scene();
    const FireSpread& fires = context.frame.fires();
    m_rects.clear();
    if (context.indexed.isNew())
        m_texture.texels.clear();
    if (m_texture.texels.empty() && (isExpected || !fires.cells().empty()))
        m_texture.reset(StateTexture::sizeFor(scene.surface()));
    if (fires.cells().empty())
        return;

    const int width = scene.surface().faceWidth();
    m_rows.assign(m_texture.size.height(), {});
    for (const Cell cell : fires.cells()) {
        const Tick scorchedAt = scene.scorchedAt(cell);
        m_texture.set(cell,
                      scorchedAt == 0 || isKeptClear(context.indexed, cell)
                          ? StateTexture::Texel{}
                          : texelOf(context.secondsSince(scorchedAt),
                                    context.secondsSince(fires.reachedAt(cell)), context.reducesMotion));
        Extent& row = m_rows[cell / width];
        row = {std::min(row.first, cell % width), std::max(row.last, cell % width)};
    }
    findRects(scene.surface());
}

/// They stand on a loose lattice, which widens as the fire does, so that their number stays bounded.
void FireTexture::addFlames(Sprites& solids, const DrawContext& context) const {
    static const SpriteImage flame("blaze/flame");
    constexpr float kMostFlames = 110;
    constexpr float kLeastHeat = 0.3F;

    const std::span<const Cell> cells = context.frame.fires().cells();
    const int spacing = std::max(static_cast<int>(std::ceil(std::sqrt(cells.size() / kMostFlames))), 2);
    const std::size_t first = solids.size();
    for (const Cell cell : cells) {
        const float heat = m_texture.texels[cell][0] / 255.0F;
        const FaceCell at = context.surface().locate(cell);
        if (heat < kLeastHeat || at.y % spacing != 0 || (at.x + at.y * at.y / spacing) % spacing != 0)
            continue;
        const Spot spot = spotOf(context.surface().placeOf({cell}));
        const float size = std::min(1.2F + 0.6F * spacing, 4.0F) * ramp(heat, kLeastHeat, 0.8F) *
                           (1 + 0.15F * context.sway(spot, 13));
        solids.push_back({flame,
                          spot.turnedTo(0.1F * context.sway(spot, 7)),
                          size,
                          paint(kUntinted),
                          true,
                          {0.4F * std::sin(1.0F * cell), -0.38F * size}});
    }
    std::ranges::sort(std::span(solids).subspan(first), {},
                      [](const Sprite& sprite) { return sprite.spot.at.y(); });
}

void FireTexture::findRects(const Surface& surface) {
    const QRect wholeFace(0, 0, surface.faceWidth(), surface.faceHeight());
    for (int face = 0; face < surface.faceCount(); ++face) {
        for (int top = 0; top < wholeFace.height(); top += kRowsPerRect) {
            Extent band;
            for (int y = std::max(top - 1, 0); y <= std::min(top + kRowsPerRect, wholeFace.bottom()); ++y) {
                const Extent row = m_rows[face * wholeFace.height() + y];
                band = {std::min(band.first, row.first), std::max(band.last, row.last)};
            }
            if (band.first <= band.last)
                m_rects.push_back(
                    {face, QRect(band.first - 1, top, band.last - band.first + 3, kRowsPerRect) & wholeFace});
        }
    }
}

} // namespace coil
