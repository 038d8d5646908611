#pragma once

#include "app/desktop/render/cells/cell_textures.h"
#include "app/desktop/render/sprites/atlas.h"

#include <QQuick3DTextureData>

namespace coil {

/// A view's copy of a texture, which is uploaded only when its source has changed.
class TextureUpload : public QQuick3DTextureData {
public:
    TextureUpload();

    void follow(const StateTexture& texture) { follow(texture, {{}, texture.size}); }
    /// Copies only that area.
    void follow(const StateTexture& texture, QRect area);
    void follow(const Atlas& images);

protected:
    QSSGRenderGraphObject* updateSpatialNode(QSSGRenderGraphObject* node) override;

private:
    const void* m_source = nullptr;
    QRect m_area;
    int m_revision = 0;
};

} // namespace coil
