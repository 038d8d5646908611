#include "app/desktop/editor/canvas/markers.h"

#include "core/edit/unrolled_surface.h"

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
        const Tint tint = paint(kBodyColours[seat].lightened());
        chevron(spot.offset(m_scale, 0), 0.6F, tint);
        if (m_level.starts.size() > 1)
            badge(spot.offset(-0.85F * m_scale, 0), seat + 1, tint);
    }

    bool isFull() const { return sprites.size() >= kMostRouteSprites; }

    void route(const Thing& thing, bool isInspected) {
        const Tint tint = isInspected ? paint(kAccent) : paint(kUntinted, 0.85F);
        for (Cell from = thing.cell; const Cell to : thing.route)
            if (!isFull())
                link(std::exchange(from, to), to, isInspected ? tint : paint(kUntinted, 0.35F));
        for (int number = 1; const Cell cell : thing.route)
            if (!isFull())
                badge(spotAt(cell), number++, tint);
    }

    /// A straight line of chevrons, over any edges.
    void link(Cell from, Cell to, Tint tint) {
        const MapPoint by = dragBetween(m_level.surface, from, to).by;
        const QVector2D way(by.x, by.y);
        Spot spot = spotAt(from);
        spot.angle = std::atan2(way.y(), way.x());
        const auto count = static_cast<int>(way.length() / (0.6F * m_scale));
        for (int index = 1; index < count; ++index) {
            const QPoint units = (way * kUnitsPerCell * index / count).toPoint();
            if (const auto place = m_level.surface.shifted(placeOf(spot), units.x(), units.y()))
                chevron(spotOf(*place), 0.36F, tint);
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
    if (inspected && std::ranges::count(piecesOf(level), *inspected) > 0)
        painter.ring(cellOf(level, *inspected));
    for (const Finding& finding : findings)
        if (isOnMap(finding.cell))
            painter.finding(finding);
    for (const Cell cell : cursor)
        if (isOnMap(cell))
            painter.cursor(cell);
    return std::move(painter.sprites);
}

} // namespace coil
