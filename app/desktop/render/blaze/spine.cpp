#include "app/desktop/render/blaze/spine.h"

#include "core/surface/free_travel.h"

#include <bit>

namespace coil {
namespace {

using Serial = Trail::Serial;

/// Joints lie on serials that are multiples of powers of two, so they stay put as the body moves on.
constexpr Serial kLongestBone = 64;
constexpr float kTipWidth = 0.3F;
/// Beside a gap, where a tail that was taken back has yet to catch up.
constexpr float kGapWidth = 0.6F;

/// How far a node may lie from its bone. A long body is seen from further away.
constexpr int kFineError = kUnitsPerCell / 25;
constexpr int kCoarseError = kUnitsPerCell / 8;
constexpr int kFineNodes = 1000;
/// The nodes just beyond a bone may stray this much further. A sharper bend there would twist it.
constexpr int kBendFactor = 3;

/// A joint that knows its face.
struct Cut {
    Place place;
    QVector2D side;
    double serial = 0;
};

/// Whether two bones make one of the very same shape.
bool continues(const Bone& bone, const Bone& next) {
    constexpr float kMostSkew = 0.01F;
    return bone.face == next.face && bone.front == next.back && bone.back.side == next.back.side &&
           next.back.side == next.front.side &&
           std::abs(QVector2D::dotProduct(next.front.at - bone.back.at, bone.back.side)) < kMostSkew;
}

class SpineTracer {
public:
    SpineTracer(std::vector<Bone>& bones, const Surface& surface, const Entity& body, BodyExtent extent,
                const SpineLook& look)
        : m_bones(bones),
          m_surface(surface),
          m_body(body),
          m_trail(body.trail),
          m_extent(extent),
          m_look(look),
          m_error(body.trail.size() > kFineNodes ? kCoarseError : kFineError) {}

    void trace() {
        const auto first = std::max(static_cast<Serial>(std::ceil(m_extent.tail)), m_trail.tailSerial());
        const auto last = static_cast<Serial>(std::floor(m_extent.head));
        if (first > last)
            return;
        m_last = cutAt(first);
        if (m_extent.tail < first && !m_trail.at(first).warped)
            join(std::exchange(m_last, cutBetween(m_extent.tail)));
        for (Serial start = first & -kLongestBone; start < last; start += kLongestBone)
            trace(start, start + kLongestBone, first, last);
        if (m_extent.head > last && !m_trail.at(last + 1).warped)
            join(cutBetween(m_extent.head));
    }

private:
    /// Traces what lies both from `back` to `front` and from `first` to `last`, halving it where it bends.
    void trace(Serial back, Serial front, Serial first, Serial last) {
        if (front <= first || back >= last)
            return;
        if (front - back == 1 && m_trail.at(front).warped) {
            m_last = cutAt(front);
        } else if (front - back == 1 ||
                   (back > first + m_look.taper && front < last && isStraight(back, front))) {
            join(cutAt(front));
        } else {
            trace(back, (back + front) / 2, first, last);
            trace((back + front) / 2, front, first, last);
        }
    }

    bool isStraight(Serial back, Serial front) const {
        const Place from = m_trail.at(back).place;
        const Place to = m_trail.at(front).place;
        const int shift = std::countr_zero(static_cast<unsigned>(front - back));
        for (Serial serial = back - 1; serial <= front + 1; ++serial) {
            const Node& node = m_trail.at(serial);
            const Serial along = serial - back;
            const Serial error =
                std::max(std::abs(node.place.x - from.x - ((to.x - from.x) * along >> shift)),
                         std::abs(node.place.y - from.y - ((to.y - from.y) * along >> shift)));
            if (node.warped || node.place.face != from.face ||
                error > m_error * (serial < back || serial > front ? kBendFactor : 1))
                return false;
        }
        return true;
    }

    Cut cutAt(Serial serial) const {
        const Node& node = m_trail.at(serial);
        const bool isAfterGap = node.warped && serial > m_trail.tailSerial();
        const bool isBeforeGap = serial < m_trail.headSerial() && m_trail.at(serial + 1).warped;
        const auto wayTo = [&](Serial other, bool isCut) {
            const bool exists = !isCut && other >= m_trail.tailSerial() && other <= m_trail.headSerial();
            return exists ? wayBetween(m_surface, node.place, m_trail.at(other).place) : Vector2{};
        };
        const Vector2 along = wayTo(serial + 1, isBeforeGap) - wayTo(serial - 1, isAfterGap);
        return cutAcross(node.place,
                         QVector2D(along.x, along.y).normalized() *
                             (isAfterGap || isBeforeGap ? kGapWidth : 1),
                         static_cast<double>(serial));
    }

    Cut cutBetween(double serial) const {
        const Spot spot = spotAlong(m_surface, m_body, serial);
        return cutAcross(placeOf(spot), spot.forward(), serial);
    }

    Cut cutAcross(Place place, QVector2D forward, double serial) const {
        const auto blunt = m_look.taper == 0
                               ? 1.0F
                               : static_cast<float>(std::min((serial - m_extent.tail) / m_look.taper, 1.0));
        const float halfWidth = m_look.halfWidth * std::lerp(kTipWidth, 1.0F, blunt * (2 - blunt));
        return {place, QVector2D(-forward.y(), forward.x()) * halfWidth, serial};
    }

    Joint jointOf(const Cut& cut) const {
        return {spotOf(cut.place).at, cut.side, static_cast<float>(m_extent.head - cut.serial)};
    }

    /// Adds the bone from the last cut to this one.
    void join(const Cut& front) {
        Cut back = std::exchange(m_last, front);
        // Only a bone of one step can cross an edge.
        if (front.serial - back.serial <= 1) {
            const Place seen = seenFrom(m_surface, front.place, back.place);
            for (Angle angle = back.place.angle; angle != seen.angle; angle += kQuarterTurn)
                back.side = {-back.side.y(), back.side.x()};
            back.place = seen;
        }
        const Bone bone{front.place.face, jointOf(front), jointOf(back), m_look.flames};
        if (!m_bones.empty() && continues(m_bones.back(), bone))
            m_bones.back().front = bone.front;
        else
            m_bones.push_back(bone);
    }

    std::vector<Bone>& m_bones;
    const Surface& m_surface;
    const Entity& m_body;
    const Trail& m_trail;
    BodyExtent m_extent;
    SpineLook m_look;
    int m_error;
    Cut m_last;
};

} // namespace

void addSpine(std::vector<Bone>& bones, const Surface& surface, const Entity& body, BodyExtent extent,
              const SpineLook& look) {
    SpineTracer(bones, surface, body, extent, look).trace();
}

} // namespace coil
