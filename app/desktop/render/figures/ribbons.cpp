#include "app/desktop/render/layers.h"

namespace coil {
namespace {

/// Whether a node lies one block straight on from the one before, on the same face.
bool continues(const Node& node, const Node& next) {
    return !next.warped && next.place.face == node.place.face &&
           std::abs(next.place.x - node.place.x) + std::abs(next.place.y - node.place.y) <= kUnitsPerCell;
}

/// From its tail to its head.
void addRibbon(std::vector<Strip>& strips, const Entity& body, const DrawContext& context) {
    const Trail& trail = body.trail;
    const BodyExtent extent = extentOf(body, context.time);
    const auto add = [&](const Spot& front, double first, double last) {
        strips.push_back({front, static_cast<float>(extent.head - first + 1),
                          static_cast<float>(extent.head - last + 1), context.litColourOf(body)});
    };

    double back = extent.tail;
    for (auto serial = trail.tailSerial(); serial < extent.head; ++serial) {
        const Node& node = trail.at(serial);
        const Node& next = trail.at(serial + 1);
        if (!continues(node, next) || next.place.angle != node.place.angle) {
            add(spotOf(node.place), serial, back);
            back = continues(node, next) ? serial : std::min<double>(serial + 1, extent.head);
        }
    }
    add(spotAlong(context.surface(), body, extent.head), extent.head, back);
}

} // namespace

void drawRibbons(Drawing& drawing, const DrawContext& context) {
    for (const Entity& body : context.all(Kind::Body))
        if (hasShape(body, BodyShape::Ribbon) && !body.trail.empty())
            addRibbon(drawing.strips, body, context);
}

} // namespace coil
