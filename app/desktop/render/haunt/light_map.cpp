#include "app/desktop/render/haunt/light_map.h"

#include "app/desktop/render/layers.h"
#include "core/look/danger.h"

#include <algorithm>
#include <cmath>

namespace coil {
namespace {

using Texel = StateTexture::Texel;

constexpr int kSamples = ShadowCaster::kSamples;
/// Patches lie in rows of this many. The first is all dark.
constexpr int kColumns = 64;
constexpr int kWidth = kColumns * kSamples;
constexpr int kRowsAtOnce = 4;
/// A patch's number is three digits in base kColumns. Each is stored times this, to survive filtering.
constexpr int kDigitStep = 4;

constexpr float kLitMargin = 0.7F; // beyond the last centre that is lit
constexpr float kFadeSeconds = 0.35F;
constexpr float kDangerLag = 0.3F; // seconds
constexpr QVector3D kWarm(1.0F, 0.8F, 0.52F);
constexpr QVector3D kAlarming(1.0F, 0.56F, 0.42F);

int numberIn(Texel texel) {
    return (texel[0] + (texel[1] + texel[2] * kColumns) * kColumns) / kDigitStep;
}

Texel withNumber(Texel texel, int number) {
    for (int digit = 0; digit < 3; ++digit, number /= kColumns)
        texel[digit] = static_cast<std::uint8_t>(number % kColumns * kDigitStep);
    return texel;
}

int firstSampleOf(int number) {
    return (number / kColumns * kWidth + number % kColumns) * kSamples;
}

/// A spot that overhangs its face counts as on the edge.
QVector2D onFace(const Surface& surface, const Spot& spot) {
    return {std::clamp(spot.at.x(), 0.0F, surface.faceWidth() - 0.01F),
            std::clamp(spot.at.y(), 0.0F, surface.faceHeight() - 0.01F)};
}

Cell cellUnder(const Surface& surface, const Spot& spot) {
    return surface.cellAt(placeOf({spot.face, onFace(surface, spot)}));
}

} // namespace

void drawLight(Drawing& drawing, const DrawContext& context) {
    drawing.light.update(context);
    drawing.light.dim(drawing.sprites);
    drawing.light.dim(drawing.solids);
}

void LightMap::update(const DrawContext& context) {
    const Frame& frame = context.frame;
    const IndexedScene& indexed = context.indexed;
    const bool skipsFades = context.isCut || context.isPaused;
    m_isDark = frame.lighting().isDark();
    if (!m_isDark)
        return;
    if (frame.drewAll()) {
        m_surface = context.surface();
        m_shade.reset(StateTexture::sizeFor(m_surface));
        m_lit.clear();
        m_fadingIn.clear();
    }
    remember(frame, skipsFades ? 1 : context.elapsed / kFadeSeconds);

    m_newLamps.clear();
    for (const Entity& body : context.all(Kind::Body))
        if (bearsLight(body))
            m_newLamps.push_back(headSpot(m_surface, body, context.time));
    std::swap(m_lamps, m_newLamps);
    if (frame.drewAll() || indexed.tilesChanged() ||
        !std::ranges::equal(m_lamps, m_newLamps, [](const Spot& one, const Spot& other) {
            return one.face == other.face && one.at == other.at;
        }))
        relight(context.scene(), frame.lighting().range() + kLitMargin);

    const float danger = static_cast<float>(dangerIn(indexed)) / kMostDanger;
    m_danger += (danger - m_danger) *
                (skipsFades || indexed.isNew() ? 1 : 1 - std::exp(-context.elapsed / kDangerLag));
    const float flicker = std::sin(5.3F * context.seconds) * std::sin(8.9F * context.seconds);
    m_colour = (kWarm + (kAlarming - kWarm) * m_danger) * (1 + 0.025F * flicker);
}

float LightMap::visibilityAt(const Spot& spot) const {
    if (!m_isDark)
        return 1;
    const QVector2D at = onFace(m_surface, spot);
    const auto sample = [](float along) { return qRound((along - std::floor(along)) * (kSamples - 1)); };
    const int first = firstSampleOf(numberIn(m_shade.texels[cellUnder(m_surface, spot)]));
    return std::min(m_patches.texels[first + sample(at.y()) * kWidth + sample(at.x())][0] / 50.0F, 1.0F);
}

void LightMap::dim(Sprites& sprites) const {
    constexpr float kOnTheMap = 0.55F;
    if (!m_isDark)
        return;
    for (Sprite& sprite : sprites) {
        const float visibility = visibilityAt(sprite.spot);
        const float presence =
            std::max(visibility, m_shade.texels[cellUnder(m_surface, sprite.spot)][3] / 255.0F);
        sprite.tint *= Tint(QVector3D(1, 1, 1) * std::lerp(kOnTheMap, 1.0F, visibility), 1) * presence;
        sprite.solid.brightness *= std::lerp(kOnTheMap, 1.0F, visibility) * presence;
    }
    std::erase_if(sprites, [](const Sprite& sprite) { return sprite.tint.isNull(); });
}

/// `fading` is the share of a fade that has passed.
void LightMap::remember(const Frame& frame, float fading) {
    const auto setMemory = [this](Cell cell, int level) {
        Texel texel = m_shade.texels[cell];
        texel[3] = static_cast<std::uint8_t>(std::min(level, 255));
        m_shade.set(cell, texel);
    };
    const auto memoryOf = [this](Cell cell) -> int { return m_shade.texels[cell][3]; };
    const Lighting& lighting = frame.lighting();
    if (frame.drewAll())
        for (Cell cell = 0; cell < m_surface.cellCount(); ++cell)
            setMemory(cell, lighting.isKnown(cell) ? 255 : 0);
    for (const Cell cell : frame.blinkedCells()) {
        if (!lighting.isKnown(cell))
            setMemory(cell, 0);
        else if (memoryOf(cell) == 0)
            setMemory(m_fadingIn.emplace_back(cell), 1);
    }
    std::erase_if(m_fadingIn, [&](Cell cell) { return memoryOf(cell) == 0 || memoryOf(cell) == 255; });
    for (const Cell cell : m_fadingIn)
        setMemory(cell, memoryOf(cell) + static_cast<int>(std::ceil(255 * fading)));
}

void LightMap::relight(const Scene& scene, float range) {
    // For each heading of a lit cell: its first sample in the patch, and the steps along its rows and
    // columns.
    constexpr int kLast = kSamples - 1;
    constexpr std::array<std::array<int, 3>, 4> kTurns{{{0, 1, kWidth},
                                                        {kLast, kWidth, -1},
                                                        {kLast * kWidth + kLast, -1, -kWidth},
                                                        {kLast * kWidth, -kWidth, 1}}};

    for (const Cell cell : m_lit)
        m_shade.set(cell, withNumber(m_shade.texels[cell], 0));
    m_lit.clear();
    m_patches.reset({kWidth, std::max(m_patches.size.height(), kSamples)});
    for (const Spot& lamp : m_lamps) {
        for (const ShadowCaster::CellLight& lit : m_caster.cast(scene, lamp, range)) {
            const auto [first, right, down] = kTurns[indexOf(lit.pose.heading)];
            const int origin = patchOf(lit.pose.cell) + first;
            for (int y = 0; y < kSamples; ++y) {
                for (int x = 0; x < kSamples; ++x) {
                    std::uint8_t& sample = m_patches.texels[origin + x * right + y * down][0];
                    sample = std::max(sample, static_cast<std::uint8_t>(255 * lit.light[y * kSamples + x]));
                }
            }
        }
    }
}

int LightMap::patchOf(Cell cell) {
    if (numberIn(m_shade.texels[cell]) == 0) {
        m_lit.push_back(cell);
        m_shade.set(cell, withNumber(m_shade.texels[cell], static_cast<int>(m_lit.size())));
    }
    const int first = firstSampleOf(numberIn(m_shade.texels[cell]));
    if (first >= std::ssize(m_patches.texels)) {
        m_patches.size.rheight() += kRowsAtOnce * kSamples;
        m_patches.texels.resize(kWidth * m_patches.size.height());
    }
    return first;
}

} // namespace coil
