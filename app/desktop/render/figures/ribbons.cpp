#include "app/desktop/render/layers.h"
#include "core/surface/free_travel.h"

#include <numeric>

namespace coil {
namespace {

/// Cells from the middle of a ribbon to the edge of its shadow. The ribbon itself ends at 0.5.
constexpr float kRibbonReach = 0.58F;
/// A corner is rounded over this many blocks to either side.
constexpr int kRounding = 3;
constexpr int kTaperedBlocks = 12;
/// A longer ribbon is seen from so far away that a joint at every other block will do.
constexpr int kFinestBlocks = 4000;

/// Whether a node lies one block straight on from the one before, on the same face.
bool runsStraight(const Node& node, const Node& next) {
    return next.place.face == node.place.face && next.place.angle == node.place.angle &&
           std::abs(next.place.x - node.place.x) + std::abs(next.place.y - node.place.y) <= kUnitsPerCell;
}

/// Lays strips along a ribbon from its tail to its head: one for each straight stretch, and a fan of them
/// round each corner.
class RibbonTracer {
public:
    RibbonTracer(std::vector<Bone>& strips, const Entity& body, const DrawContext& context)
        : m_strips(strips),
          m_surface(context.surface()),
          m_body(body),
          m_extent(extentOf(body, context.time)),
          m_colour(asLight(context.litColourOf(body))),
          m_stride(body.trail.size() > kFinestBlocks ? 2 : 1) {}

    void trace() {
        const Trail& trail = m_body.trail;
        std::vector<double> bends;
        double from = m_extent.tail;
        for (auto serial = trail.tailSerial(); serial < m_extent.head; ++serial) {
            const Node& next = trail.at(serial + 1);
            if (next.warped) {
                traceRun({from, static_cast<double>(serial)}, std::exchange(bends, {}));
                from = static_cast<double>(serial + 1);
            } else if (trail.at(serial).fed || !runsStraight(trail.at(serial), next)) {
                bends.push_back(static_cast<double>(serial));
            }
        }
        traceRun({from, m_extent.head}, bends);
    }

private:
    /// A joint that knows its face. Its angle is the ribbon's direction there.
    struct Section {
        Place place;
        double serial = 0;
        float width = 1;
        float bank = 0;
    };

    /// A run has no warp in it.
    void traceRun(BodyExtent run, const std::vector<double>& bends) {
        if (run.head <= run.tail)
            return;
        m_last = sectionAt(run.tail, run);
        if (run.tail == m_extent.tail) {
            const Section tip{placeOf(spotOf(m_last.place).offset(-0.5F, 0)), run.tail - 2.5, 0.05F};
            join(std::exchange(m_last, tip));
        }
        const auto cover = [&](double first, double last) {
            for (double serial = std::max(first, std::floor(m_last.serial) + 1);
                 serial <= last && serial < run.head; serial += m_stride)
                join(sectionAt(serial, run));
        };
        cover(run.tail, run.tail + kTaperedBlocks + 1);
        for (const double bend : bends)
            cover(bend - kRounding - 1, bend + kRounding + 1);
        join(sectionAt(run.head, run));
    }

    /// The mean of the blocks round a serial, which is what rounds the corners.
    Section sectionAt(double serial, BodyExtent run) const {
        const Spot middle = spotAlong(m_surface, m_body, serial);
        const Place centre = placeOf(middle);
        const double step = std::min({serial - run.tail, run.head - serial, 1.0 * kRounding}) / kRounding;
        std::array<QVector2D, 2 * kRounding + 1> ways;
        float bulge = 0;
        for (int index = -kRounding; index <= kRounding; ++index) {
            const double other = serial + index * step;
            const auto whole = std::max(static_cast<Trail::Serial>(other), m_body.trail.tailSerial());
            const Node& node = m_body.trail.at(whole);
            const Place place = whole == other ? node.place : placeOf(spotAlong(m_surface, m_body, other));
            const Vector2 way = wayBetween(m_surface, centre, place);
            ways[index + kRounding] = QVector2D(way.x, way.y) / kUnitsPerCell;
            bulge = std::max(bulge, node.fed ? 1 - index * index / 12.0F : 0);
        }
        const QVector2D in = -ways.front() * kBlocksPerCell / kRounding;
        const QVector2D out = ways.back() * kBlocksPerCell / kRounding;
        const QVector2D along = step > 0.05 ? in + out : middle.forward();
        const QVector2D mean = std::accumulate(ways.begin(), ways.end(), QVector2D()) / ways.size();
        const float bank = in.x() * out.y() - in.y() * out.x();
        const auto blunt = static_cast<float>(std::min((serial - m_extent.tail) / kTaperedBlocks, 1.0));
        return {placeOf({middle.face, middle.at + mean, std::atan2(along.y(), along.x())}), serial,
                std::lerp(0.5F, 1.0F, blunt * (2 - blunt)) * (1 + 0.2F * bulge - 0.08F * std::abs(bank)),
                bank};
    }

    Joint jointOf(const Section& section) const {
        const Spot spot = spotOf(section.place);
        return {spot.at, spot.offset(0, kRibbonReach * section.width).at - spot.at,
                static_cast<float>(m_extent.head - section.serial), section.bank};
    }

    void join(const Section& front) {
        Section back = std::exchange(m_last, front);
        if (front.serial - back.serial <= m_stride) // Only a short strip can cross an edge.
            back.place = seenFrom(m_surface, front.place, back.place);
        m_strips.push_back({front.place.face, jointOf(front), jointOf(back), m_colour});
    }

    std::vector<Bone>& m_strips;
    const Surface& m_surface;
    const Entity& m_body;
    BodyExtent m_extent;
    Tint m_colour; ///< Without alpha, where the mesh puts the bank.
    int m_stride;
    Section m_last;
};

} // namespace

void drawRibbons(Drawing& drawing, const DrawContext& context) {
    drawing.wake.update(context);
    drawing.wake.addTo(drawing.sprites, context);
    for (const Entity& body : context.all(Kind::Body))
        if (hasShape(body, BodyShape::Ribbon) && !body.trail.empty())
            RibbonTracer(drawing.strips, body, context).trace();
}

} // namespace coil
