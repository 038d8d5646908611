#include "app/desktop/render/view/texture_upload.h"

namespace coil {

TextureUpload::TextureUpload() {
    setFormat(QQuick3DTextureData::RGBA8);
    set({1, 1}, StateTexture::Texel{}.data());
}

void TextureUpload::follow(const StateTexture& texture) {
    if (m_source != &texture || m_revision != texture.revision)
        set(texture.size, texture.texels.data());
    m_source = &texture;
    m_revision = texture.revision;
}

void TextureUpload::follow(const Atlas& images) {
    if (std::exchange(m_revision, images.revision()) != images.revision())
        set(images.texture().size(), images.texture().constBits());
}

/// Qt 6.4 knows a texture by its node's address and count of changes, and may keep those of a view that has
/// gone. A new node that matches one in both would show the old texels, so it changes once more at once.
QSSGRenderGraphObject* TextureUpload::updateSpatialNode(QSSGRenderGraphObject* node) {
    if (!node)
        QMetaObject::invokeMethod(this, [this] { setTextureData(textureData()); }, Qt::QueuedConnection);
    return QQuick3DTextureData::updateSpatialNode(node);
}

void TextureUpload::set(QSize texelCounts, const void* texels) {
    setSize(texelCounts);
    setTextureData(QByteArray(static_cast<const char*>(texels),
                              texelCounts.width() * texelCounts.height() * sizeof(StateTexture::Texel)));
}

} // namespace coil
