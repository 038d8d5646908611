#include "app/desktop/render/view/texture_upload.h"

namespace coil {

TextureUpload::TextureUpload() {
    setFormat(QQuick3DTextureData::RGBA8);
    setSize({1, 1});
    setTextureData(QByteArray(sizeof(StateTexture::Texel), 0));
}

void TextureUpload::follow(const StateTexture& texture, QRect area) {
    area &= QRect({}, texture.size);
    if (m_source == &texture && m_revision == texture.revision && m_area == area)
        return;
    m_source = &texture;
    m_revision = texture.revision;
    m_area = area;
    QByteArray bytes;
    bytes.reserve(area.width() * area.height() * sizeof(StateTexture::Texel));
    for (int y = area.top(); y <= area.bottom(); ++y)
        bytes.append(std::as_bytes(
            std::span(texture.texels).subspan(y * texture.size.width() + area.left(), area.width())));
    setSize(area.size());
    setTextureData(bytes);
}

void TextureUpload::follow(const Atlas& images) {
    if (std::exchange(m_revision, images.revision()) == images.revision())
        return;
    const QImage& image = images.texture();
    setSize(image.size());
    setTextureData(QByteArrayView(image.constBits(), image.sizeInBytes()).toByteArray());
}

/// Qt 6.4 knows a texture by its node's address and count of changes, and may keep those of a view that has
/// gone. A new node that matches one in both would show the old texels, so it changes once more at once.
QSSGRenderGraphObject* TextureUpload::updateSpatialNode(QSSGRenderGraphObject* node) {
    if (!node)
        QMetaObject::invokeMethod(this, [this] { setTextureData(textureData()); }, Qt::QueuedConnection);
    return QQuick3DTextureData::updateSpatialNode(node);
}

} // namespace coil
