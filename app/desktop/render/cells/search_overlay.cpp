#include "app/desktop/render/cells/search_overlay.h"

#include "app/desktop/render/haunt/monsters.h"
#include "core/scene/monster_sight.h"

namespace coil {
namespace {

constexpr StateTexture::Texel kBlocked{255, 0, 0, 0};
constexpr StateTexture::Texel kSearched{0, 255, 0, 0};
constexpr StateTexture::Texel kPath{0, 0, 255, 0};
constexpr int kInSight = 3; // the channel

constexpr float kLeastLabelPixels = 23;

void drawSight(StateTexture& overlay, const Scene& scene, std::span<const SearchTrace> traces) {
    std::vector<SeenCell> visible;
    for (const SearchTrace& trace : traces) {
        if (trace.sight == 0)
            continue;
        const Cell eye = scene.surface().cellAt(scene[trace.actor].place);
        listVisible({scene.surface(), scene.tiles()}, eye, trace.sight, visible, coneOf(scene[trace.actor]));
        for (const SeenCell& glimpse : visible)
            if (isWalkable(scene.tiles()[glimpse.cell]))
                overlay.texels[glimpse.cell][kInSight] = 255;
    }
}

} // namespace

void drawSearchOverlay(StateTexture& overlay, const Scene& scene, std::span<const SearchTrace> traces,
                       bool showsDetails) {
    const Surface& surface = scene.surface();
    overlay.reset(StateTexture::sizeFor(surface));
    for (const SearchTrace& trace : traces)
        for (const Cell cell : trace.searched)
            overlay.texels[cell] = kSearched;
    for (const SearchTrace& trace : traces)
        for (const Cell cell : trace.path)
            overlay.texels[cell] = kPath;
    for (Cell cell = 0; cell < std::ssize(overlay.texels); ++cell)
        if (!isWalkable(scene.tiles()[cell]))
            overlay.texels[cell] = kBlocked;
    // A head is where its own path begins.
    for (const Entity& body : scene.entities())
        for (auto serial = body.trail.tailSerial(); serial < body.trail.headSerial() && !body.isDying();
             ++serial)
            overlay.texels[surface.cellAt(body.trail.at(serial).place)] = kBlocked;
    if (showsDetails)
        drawSight(overlay, scene, traces);
}

void addSearchMarks(Sprites& sprites, std::span<const SearchTrace> traces, bool showsDetails,
                    const DrawContext& context) {
    const Scene& scene = context.scene();
    for (const SearchTrace& trace : traces) {
        if (trace.lastSeen != kNoCell)
            sprites.push_back({"haunt/last_seen", spotOf(scene.surface().placeOf({trace.lastSeen})), 1.1F,
                               paint(kUntinted), true});
        if (showsDetails && trace.actor != kNoEntity && !isAlerted(scene[trace.actor]))
            addMoodMark(sprites, scene[trace.actor], spotOfMonster(scene[trace.actor], context), context);
    }
}

void addCoordinates(Sprites& sprites, const Surface& surface, const Camera& camera) {
    const auto stride = static_cast<int>(std::ceil(kLeastLabelPixels / camera.cellPixels()));
    const auto firstFrom = [stride](int cell) { return (cell + stride - 1) / stride * stride; };
    const float size = 0.38F * stride;
    for (int face = 0; face < surface.faceCount(); ++face) {
        if (!camera.sees(face))
            continue;
        const QRect seen = camera.cellsInView(face) & QRect(0, 0, surface.faceWidth(), surface.faceHeight());
        const MapPoint origin = surface.mapOrigin(face);
        for (int y = firstFrom(seen.top()); y <= seen.bottom(); y += stride) {
            for (int x = firstFrom(seen.left()); x <= seen.right(); x += stride) {
                const Spot spot{face, {x + 0.5F, y + 0.5F}};
                addNumber(sprites, origin.x + x, spot, size / 2, size, paint(kUntinted));
                addNumber(sprites, origin.y + y, spot, -size / 2, size, paint(kUntinted));
            }
        }
    }
}

} // namespace coil
