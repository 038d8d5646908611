#include "app/desktop/render/search_overlay.h"

namespace coil {
namespace {

constexpr StateTexture::Texel kBlocked{255, 0, 0, 0};
constexpr StateTexture::Texel kSearched{0, 255, 0, 0};
constexpr StateTexture::Texel kPath{0, 0, 255, 0};

} // namespace

void drawSearchOverlay(StateTexture& overlay, const Scene& scene, std::span<const SearchTrace> traces) {
    const Surface& surface = scene.surface();
    overlay.reset(StateTexture::sizeFor(surface));
    for (const SearchTrace& trace : traces)
        for (const Cell cell : trace.searched)
            overlay.texels[cell] = kSearched;
    for (const SearchTrace& trace : traces)
        for (const Cell cell : trace.path)
            overlay.texels[cell] = kPath;
    for (Cell cell = 0; cell < std::ssize(overlay.texels); ++cell)
        if (scene.tiles()[cell] != Tile::Floor)
            overlay.texels[cell] = kBlocked;
    // A head is where its own path begins.
    for (const Entity& body : scene.entities())
        for (auto serial = body.trail.tailSerial(); serial < body.trail.headSerial() && !body.isDying();
             ++serial)
            overlay.texels[surface.cellAt(body.trail.at(serial).place)] = kBlocked;
}

} // namespace coil
