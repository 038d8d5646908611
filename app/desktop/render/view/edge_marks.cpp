#include "app/desktop/render/view/edge_marks.h"

namespace coil {
namespace {

/// For the seven pairs of edges that a net has been cut along.
constexpr std::array<Rgb, 7> kJoinColours{{{90, 220, 255},
                                           {255, 200, 90},
                                           {130, 240, 150},
                                           {255, 140, 200},
                                           {180, 160, 255},
                                           {255, 150, 110},
                                           {225, 235, 245}}};
constexpr Rgb kWrapColour{150, 165, 200};

/// A point on an edge, looking out. `along` runs from -1 at its left end to 1 at its right end.
Spot spotOnEdge(const Surface& surface, int face, Heading edge, float along) {
    const QVector2D half = QVector2D(surface.faceWidth(), surface.faceHeight()) / 2;
    const Spot centre{face, half, spotOf({.angle = angleOf(edge)}).angle};
    const bool isAcross = stepX(edge) != 0;
    return centre.offset(half[isAcross ? 0 : 1], along * half[isAcross ? 1 : 0]);
}

void addWrapMarks(Sprites& marks, const Surface& surface, Heading edge) {
    constexpr int kArrows = 5;
    const float room = edgeMarkRoom(surface);
    for (int arrow = 0; arrow < kArrows; ++arrow)
        marks.push_back(
            {"chevron",
             spotOnEdge(surface, 0, edge, (2 * arrow + 1.0F) / kArrows - 1).offset(0.62F * room, 0),
             0.8F * room, paint(kWrapColour, 0.8F)});
}

/// `sense` is 1 if the arrows grow towards the right end, and -1 if towards the left.
void addJoinMarks(Sprites& marks, const Surface& surface, int face, Heading edge, int pair, float sense) {
    const float room = edgeMarkRoom(surface);
    const Tint tint = paint(kJoinColours[pair]);
    for (const float along : {-0.66F, -0.46F, -0.26F, 0.26F, 0.46F, 0.66F})
        marks.push_back({"chevron", spotOnEdge(surface, face, edge, along).offset(0.4F * room, 0),
                         room * (0.5F + 0.3F * sense * along), tint});
    addNumber(marks, pair + 1, spotOnEdge(surface, face, edge, 0).offset(0.52F * room, 0), 0, 0.95F * room,
              tint);
}

} // namespace

float edgeMarkRoom(const Surface& surface) {
    return surface.shape() == Shape::Cube ? 0.11F * surface.faceWidth()
                                          : std::max(1.0F, 0.025F * surface.faceHeight());
}

Sprites edgeMarksOf(const Surface& surface) {
    Sprites marks;
    int pair = 0;
    for (int face = 0; face < surface.faceCount() && surface.edgesLeadOn(); ++face) {
        for (const Heading edge : kHeadings) {
            if (surface.shape() == Shape::Torus) {
                addWrapMarks(marks, surface, edge);
                continue;
            }
            const Place here = placeOf(spotOnEdge(surface, face, edge, 0));
            const Place there = surface.beyond(here, edge).value_or(here);
            const MapPoint origin = surface.mapOrigin(face);
            const MapPoint beside{origin.x + stepX(edge) * surface.faceWidth(),
                                  origin.y + stepY(edge) * surface.faceHeight()};
            if (there.face < face || surface.mapOrigin(there.face) == beside)
                continue;
            addJoinMarks(marks, surface, face, edge, pair, 1);
            addJoinMarks(marks, surface, there.face, opposite(nearestHeading(there.angle)), pair++, -1);
        }
    }
    return marks;
}

} // namespace coil
