#include "app/desktop/render/solid/tube.h"

#include "app/desktop/render/layers.h"
#include "core/surface/free_travel.h"

namespace coil {
namespace {

// clang-format off
constexpr TubeShape kRoundShape{.halfWidth = 0.39F, .halfHeight = 0.375F, .taper = 4, .overhang = 0.3F,
    .intoWarp = 1.2F, .bulge = 0.3F, .step = 0.25F, .finish = 0.75F};
constexpr TubeShape kRibbonShape{.halfWidth = 0.5F, .halfHeight = 0.2F, .clearance = 0.1F, .squareness = 0.5F,
    .taper = 1.2F, .overhang = 0.5F, .intoWarp = 0.6F, .banking = 0.42F, .step = 0.25F, .finish = 1};
constexpr TubeShape kSpineShape{.halfWidth = 0.25F, .halfHeight = 0.25F, .clearance = 0.16F, .taper = 5,
    .overhang = 0.2F, .intoWarp = 0.2F, .step = 0.75F, .finish = -0.45F};
constexpr TubeShape kTrailShape{.halfWidth = 0.4F, .halfHeight = 0.3F, .overhang = 0.4F,
    .intoWarp = 0.2F, .step = 0.75F, .finish = -0.6F};
// clang-format on

// Cells.
constexpr double kCornerReach = 0.5;
constexpr double kBankReach = 1;
constexpr double kBulgeReach = 0.8;
constexpr double kEndReach = 0.4;
constexpr double kStepOverEdge = 0.25;

class TubeTracer {
public:
    TubeTracer(std::vector<TubeRing>& rings, const Surface& surface, const Entity& body, BodyExtent extent,
               float longestRun, float fineness)
        : m_rings(rings),
          m_surface(surface),
          m_body(body),
          m_trail(body.trail),
          m_shape(tubeShapeOf(body)),
          m_extent(extent),
          m_cell(lookOf(body).nodesPerCell),
          m_longestRun(longestRun * m_cell),
          m_step(m_shape.step * m_cell / fineness),
          m_edgeStep(kStepOverEdge * m_cell / fineness) {}

    void trace() {
        double first = m_extent.tail;
        const auto newest =
            std::min(static_cast<Trail::Serial>(std::ceil(m_extent.head)), m_trail.headSerial());
        for (auto serial = static_cast<Trail::Serial>(std::floor(first)) + 1; serial <= newest; ++serial) {
            if (!m_trail.at(serial).warped)
                continue;
            traceStretch(first, static_cast<double>(serial - 1), m_trail.at(serial).place.angle);
            first = static_cast<double>(serial);
        }
        traceStretch(first, std::max(first, m_extent.head), std::nullopt);
    }

private:
    /// From one gap to the next, where it goes on at an angle into the warp.
    void traceStretch(double first, double last, std::optional<Angle> onward) {
        m_first = std::min(first, last);
        m_last = last;
        m_onward = onward;
        m_start = first - m_shape.overhang * m_cell;
        m_end = last + (onward ? m_shape.intoWarp : kEndReach) * m_cell;
        if (m_end <= m_start)
            return;

        m_serials.clear();
        for (const double share : {0.0, 0.3, 1.0}) {
            m_serials.push_back(m_start + share * kEndReach * m_cell);
            m_serials.push_back(m_end - share * kEndReach * m_cell);
        }
        m_covered = m_start;
        const double tapered = m_extent.tail + m_shape.taper * m_cell;
        for (double serial = m_extent.tail + m_cell; serial <= tapered; serial += m_cell)
            m_serials.push_back(serial);
        for (double run = std::ceil(first / m_longestRun) * m_longestRun; run < last; run += m_longestRun)
            m_serials.push_back(run);
        for (auto serial = static_cast<Trail::Serial>(std::floor(m_first)); serial <= last; ++serial)
            coverBendAt(serial);

        std::ranges::sort(m_serials);
        const std::size_t firstRing = m_rings.size();
        for (double previous = m_start - 1; const double serial : m_serials)
            if (serial >= m_start && serial <= m_end && (serial > previous + m_cell / 20 || serial == m_end))
                m_rings.push_back(ringAt(previous = serial));
        m_rings[firstRing].isFirst = true;
    }

    /// Adds rings round a node at which the body turns, leaves its face or bulges.
    void coverBendAt(Trail::Serial serial) {
        const Node& node = serial < m_trail.tailSerial() ? *m_body.lastTail : m_trail.at(serial);
        const Place next = m_trail.at(std::min(serial + 1, m_trail.headSerial())).place;
        const bool crosses =
            next.face != node.place.face ||
            std::abs(next.x - node.place.x) + std::abs(next.y - node.place.y) > kUnitsPerCell;
        const bool turns = next.angle != node.place.angle;
        if (const bool bulges = node.fed && m_shape.bulge > 0; !crosses && !turns && !bulges)
            return;
        const double reach = m_cell * (m_shape.banking > 0 ? kBankReach
                                       : node.fed          ? kBulgeReach
                                                           : kCornerReach);
        const auto from = static_cast<double>(serial);
        const double step = crosses ? m_edgeStep : m_step;
        // They lie on multiples of the step, and so stay put as the body moves on.
        for (double ring = std::ceil(std::max(from - reach, crosses ? m_start : m_covered) / step) * step;
             ring <= from + reach + crosses; ring += step) {
            m_serials.push_back(ring);
            m_covered = ring + step / 2;
        }
    }

    /// Beyond the ends of the stretch, it goes straight on.
    Place placeAlong(double serial) const {
        const double within = std::clamp(serial, m_first, m_last);
        Spot spot = spotAlong(m_surface, m_body, within);
        if (serial > m_last && m_onward)
            spot.angle = spotOf({.angle = *m_onward}).angle;
        const Place place = placeOf(spot.offset(static_cast<float>((serial - within) / m_cell), 0));
        return serial == within ? place : m_surface.shifted(place, 0, 0).value_or(place);
    }

    /// The ways from a place on the body to those that lie so many cells behind and ahead of it.
    std::array<QVector2D, 2> waysFrom(Place place, double serial, double cells) const {
        const auto wayTo = [&](double other) {
            const Vector2 way = wayBetween(m_surface, place, placeAlong(other));
            return QVector2D(way.x, way.y) / kUnitsPerCell;
        };
        return {wayTo(serial - cells * m_cell), wayTo(serial + cells * m_cell)};
    }

    TubeRing ringAt(double serial) const {
        const Place place = placeAlong(serial);
        const auto behindHead = static_cast<float>((m_extent.head - serial) / m_cell);
        // The head has yet to choose its way, so a corner is rounded only as the head leaves it.
        const float rounding = ramp(behindHead, 0, 1);
        const auto [back, front] = waysFrom(place, serial, kCornerReach);
        const QVector2D forward = front - back;
        Spot spot = spotOf(place);
        spot.at += (back + front) * (rounding / 4);
        spot.angle = std::atan2(forward.y(), forward.x());

        float bank = 0;
        if (m_shape.banking > 0) {
            const auto [farBack, farFront] = waysFrom(place, serial, kBankReach);
            bank = m_shape.banking * rounding * (farFront.x() * farBack.y() - farFront.y() * farBack.x());
        }
        return {spot, girthAt(serial), behindHead, bank};
    }

    float girthAt(double serial) const {
        const auto cellsTo = [&](double other) {
            return static_cast<float>(std::abs(other - serial) / m_cell);
        };
        const float toEnd = 1 - ramp(std::min(cellsTo(m_start), cellsTo(m_end)), 0, kEndReach);
        const float toTip = m_shape.taper == 0       ? 0
                            : serial < m_extent.tail ? 1
                                                     : ramp(cellsTo(m_extent.tail), m_shape.taper, 0);
        float bulge = 0;
        for (const double near : {std::floor(serial), std::ceil(serial)}) {
            const auto node = static_cast<Trail::Serial>(near);
            if (node >= m_trail.tailSerial() && node <= m_trail.headSerial() && m_trail.at(node).fed)
                bulge = std::max(bulge, ramp(cellsTo(near), kBulgeReach, 0));
        }
        return std::sqrt(1 - toEnd * toEnd) * (1 - 0.62F * toTip * toTip) *
               (1 + m_shape.bulge * bulge * bulge * (3 - 2 * bulge));
    }

    std::vector<TubeRing>& m_rings;
    const Surface& m_surface;
    const Entity& m_body;
    const Trail& m_trail;
    const TubeShape& m_shape;
    BodyExtent m_extent;

    // All these are in serials.
    double m_cell;
    double m_longestRun;
    double m_step;
    double m_edgeStep;
    double m_first = 0; ///< The stretch's first node, and its last.
    double m_last = 0;
    double m_start = 0; ///< Its tips, which lie beyond those.
    double m_end = 0;
    double m_covered = 0; ///< Bends have their rings up to here.
    std::vector<double> m_serials;

    std::optional<Angle> m_onward;
};

} // namespace

const TubeShape& tubeShapeOf(const Entity& body) {
    const BodyShape shape = lookOf(body).shape;
    if (shape == BodyShape::Trail)
        return kTrailShape;
    return shape == BodyShape::Ribbon ? kRibbonShape : shape == BodyShape::Spine ? kSpineShape : kRoundShape;
}

void traceTube(std::vector<TubeRing>& rings, const Surface& surface, const Entity& body, BodyExtent extent,
               float longestRun, float fineness) {
    rings.clear();
    TubeTracer(rings, surface, body, extent, longestRun, fineness).trace();
}

/// Spines and trails have layers of their own.
void drawTubes(Drawing& drawing, const DrawContext& context) {
    // By patternOf(), as in `resources/shaders/cells.glsl`.
    static const std::array<SpriteImage, kMaxSeats + 1> patterns{
        "patterns/spots",  "patterns/bands", "patterns/line",   "patterns/diamonds", "patterns/chevrons",
        "patterns/blocks", "patterns/rails", "patterns/dashes", "patterns/line"};
    static const SpriteImage ribbon("patterns/ribbon");

    for (const Entity& body : context.all(Kind::Body)) {
        const bool isRibbon = hasShape(body, BodyShape::Ribbon);
        if ((isRibbon || hasShape(body, BodyShape::Tube)) && !drawing.debris.hasBurst(context.idOf(body)))
            drawing.tubes.push_back({context.idOf(body), context.litColourOf(body),
                                     isRibbon ? ribbon : patterns[patternOf(body.seat())]});
    }
}

} // namespace coil
