#include "app/desktop/render/sprites/ribbons.h"

#include "app/desktop/render/sprites/sprite.h"

namespace coil {
namespace {

/// Whether a node lies one block straight on from the one before, on the same face.
bool continues(const Node& node, const Node& next) {
    return !next.warped && next.place.face == node.place.face &&
           std::abs(next.place.x - node.place.x) + std::abs(next.place.y - node.place.y) <= kUnitsPerCell;
}

} // namespace

void addRibbon(std::vector<Strip>& strips, const Surface& surface, const Entity& body, double time,
               Tick now) {
    const Trail& trail = body.trail;
    const Reach reach = reachOf(body, time);
    const auto add = [&](const Spot& front, double first, double last) {
        strips.push_back({front, static_cast<float>(reach.head - first + 1),
                          static_cast<float>(reach.head - last + 1), litColour(body, now)});
    };

    double back = reach.tail;
    for (auto serial = trail.tailSerial(); serial < reach.head; ++serial) {
        const Node& node = trail.at(serial);
        const Node& next = trail.at(serial + 1);
        if (!continues(node, next) || next.place.angle != node.place.angle) {
            add(spotOf(node.place), serial, back);
            back = continues(node, next) ? serial : std::min<double>(serial + 1, reach.head);
        }
    }
    add(spotAlong(surface, body, reach.head), reach.head, back);
}

} // namespace coil
