#include "app/desktop/render/cells/shading.h"

#include "app/desktop/render/cells/cell_textures.h"
#include "core/edit/shapes.h"

namespace coil {

bool Shading::show(const Surface& surface, const Layers& layers) {
    const bool isHeated = !layers.heat.empty() && std::ssize(layers.heat) == surface.cellCount();
    const bool isDark = !layers.light.empty() && std::ssize(layers.light) == surface.cellCount();
    const bool isShaded = layers.selection || isHeated || isDark || !layers.watched.empty();
    const QSize wanted = isShaded ? StateTexture::sizeFor(surface) : QSize(1, 1);
    QByteArray bytes(wanted.width() * wanted.height() * sizeof(StateTexture::Texel), 0);
    auto* texels = reinterpret_cast<StateTexture::Texel*>(bytes.data());
    if (layers.selection)
        for (const Cell cell : rectangleCells(surface, *layers.selection, Fill::Solid))
            texels[cell][0] = 255;
    if (isHeated)
        for (Cell cell = 0; const std::uint8_t warmth : layers.heat)
            texels[cell++][1] = warmth;
    if (isDark)
        for (Cell cell = 0; const std::uint8_t light : layers.light)
            texels[cell++][2] = 255 - light;
    for (const Cell cell : layers.watched)
        texels[cell][3] = 255;
    setSize(wanted);
    setTextureData(bytes);
    return isShaded;
}

} // namespace coil
