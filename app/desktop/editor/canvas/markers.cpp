#include "app/desktop/editor/canvas/markers.h"

#include "core/edit/unrolled_surface.h"
#include "core/modes/modes.h"
#include "core/rules/food/food_places.h"

namespace coil {
namespace {

constexpr Rgb kAccent{255, 176, 32};
constexpr Rgb kError{255, 80, 80};
constexpr Rgb kShade{9, 12, 21};
constexpr float kLeastPixels = 16;
/// Routes that would take more sprites than this hide the map, and then only the inspected one is drawn.
constexpr std::size_t kMostRouteSprites = 10'000;

class MarkerPainter {
public:
    MarkerPainter(const Level& level, float cellPixels)
        : m_level(level), m_scale(std::max(1.0F, kLeastPixels / cellPixels)) {}

    Sprites sprites;

    void cursor(Cell cell) {
        static const SpriteImage frame("cursor");
        sprites.push_back({frame, spotAt(cell), 1.05F, paint(kUntinted, 0.85F)});
    }

    void start(int seat, Pose pose) {
        const Spot spot = spotOf(m_level.surface.placeOf(pose));
        const Tint tint = paint(currentPalette().bodies[seat].lightened());
        chevron(spot.offset(m_scale, 0), 0.6F, tint);
        if (m_level.starts.size() > 1)
            badge(spot.offset(-0.85F * m_scale, 0), seat + 1, tint);
    }

    bool isFull() const { return sprites.size() >= kMostRouteSprites; }

    void route(const Thing& thing, bool isInspected) {
        if (thing.cell == kNoCell || isFull())
            return;
        const Tint tint = isInspected ? paint(kAccent) : paint(kUntinted, 0.85F);
        const Tint faint = isInspected ? tint : paint(kUntinted, 0.35F);
        const RouteShape shape = specOf(thing).routeShape(thing);
        if (shape == RouteShape::Area)
            outline(rules::areaOf(m_level.surface, thing), isInspected ? tint : paint(kUntinted, 0.6F));
        const bool isOrdered = shape != RouteShape::Area && shape != RouteShape::Scatter;
        Cell from = thing.cell;
        for (const Cell to : thing.route) {
            if (isOrdered && !isFull())
                link(from, to, faint, shape == RouteShape::BackAndForth);
            else if (shape == RouteShape::Scatter && !isFull())
                link(thing.cell, to, faint * 0.7F, false, "spark");
            from = to;
        }
        if (shape == RouteShape::Loop)
            link(from, thing.cell, faint);
        static const SpriteImage dot("ring");
        for (int number = 1; const Cell cell : thing.route) {
            if (isOrdered && !isFull())
                badge(spotAt(cell), number++, tint);
            else if (!isFull())
                sprites.push_back({dot, spotAt(cell), 0.7F * m_scale, tint});
        }
    }

    /// Dots along its border.
    void outline(rules::MapArea area, Tint tint) {
        const auto dot = [&](int x, int y, QVector2D outwards) {
            if (const Cell cell = m_level.surface.cellOnMap({x, y}); cell != kNoCell && !isFull())
                sprites.push_back({plate(), spotAt(cell), 0.22F * m_scale, tint, false, outwards * 0.45F});
        };
        const int stride = static_cast<int>(m_scale);
        for (int x = area.first.x; x <= area.last.x; x += stride) {
            dot(x, area.first.y, {0, -1});
            dot(x, area.last.y, {0, 1});
        }
        for (int y = area.first.y; y <= area.last.y; y += stride) {
            dot(area.first.x, y, {-1, 0});
            dot(area.last.x, y, {1, 0});
        }
    }

    /// A straight line of glyphs, over any edges. If it goes both ways, each half points to its own end.
    void link(Cell from, Cell to, Tint tint, bool goesBothWays = false, SpriteImage glyph = "chevron") {
        const MapPoint by = dragBetween(m_level.surface, from, to).by;
        const QVector2D way(by.x, by.y);
        Spot spot = spotAt(from);
        spot.angle = std::atan2(way.y(), way.x());
        const auto count = static_cast<int>(way.length() / (0.6F * m_scale));
        for (int index = 1; index < count; ++index) {
            const QPoint units = (way * kUnitsPerCell * index / count).toPoint();
            if (auto place = m_level.surface.shifted(placeOf(spot), units.x(), units.y())) {
                if (goesBothWays && 2 * index < count)
                    place->angle += 2 * kQuarterTurn;
                sprites.push_back({glyph, spotOf(*place), 0.36F * m_scale, tint});
            }
        }
    }

    void ring(Cell cell) {
        static const SpriteImage circle("ring");
        sprites.push_back({circle, spotAt(cell), 1.9F * m_scale, paint(kAccent)});
    }

    void finding(const Finding& finding) {
        static const SpriteImage sign("wall_warning");
        const Rgb colour = finding.severity == Finding::Severity::Error ? kError : kAccent;
        const QVector2D corner = QVector2D(0.45F, -0.45F) * m_scale;
        sprites.push_back({plate(), spotAt(finding.cell), 0.8F * m_scale, paint(kShade, 0.9F), true, corner});
        sprites.push_back({sign, spotAt(finding.cell), 0.8F * m_scale, paint(colour), true, corner});
    }

private:
    static SpriteImage plate() {
        static const SpriteImage block("block");
        return block;
    }
    Spot spotAt(Cell cell) const { return spotOf(m_level.surface.placeOf({cell})); }

    void chevron(Spot spot, float size, Tint tint) {
        static const SpriteImage glyph("chevron");
        sprites.push_back({glyph, spot, size * m_scale, tint});
    }
    void badge(Spot spot, int number, Tint tint) {
        sprites.push_back({plate(), spot, 0.7F * m_scale, paint(kShade, 0.8F * tint.w()), true});
        addNumber(sprites, number, spot, 0, 0.6F * m_scale, tint);
    }

    const Level& m_level;
    float m_scale;
};

} // namespace

Sprites CanvasMarkers::spritesFor(const Level& level, float cellPixels) const {
    MarkerPainter painter(level, cellPixels);
    const auto isOnMap = [&level](Cell cell) { return cell != kNoCell && cell < level.surface.cellCount(); };
    const auto isInspected = [this](Piece::Sort sort, int index) {
        return inspected && inspected->sort == sort && inspected->index == index;
    };
    for (int index = 0; const Thing& thing : level.things)
        if (!isInspected(Piece::Sort::Thing, index++))
            painter.route(thing, false);
    if (painter.isFull())
        painter.sprites.clear();
    for (int index = 0; const Thing& thing : level.things)
        if (isInspected(Piece::Sort::Thing, index++))
            painter.route(thing, true);
    for (int seat = 0; const Pose start : level.starts)
        painter.start(seat++, start);
    for (int index = 0; const Warp& warp : level.warps)
        if (isInspected(Piece::Sort::Warp, index++))
            painter.link(warp.from, warp.to, paint(kAccent));
    for (const Piece piece : picked)
        if (hasPiece(level, piece))
            painter.ring(cellOf(level, piece));
    for (const Finding& finding : findings)
        if (isOnMap(finding.cell))
            painter.finding(finding);
    for (const Cell cell : cursor)
        if (isOnMap(cell))
            painter.cursor(cell);
    return std::move(painter.sprites);
}

} // namespace coil
