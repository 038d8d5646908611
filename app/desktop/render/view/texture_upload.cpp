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

void TextureUpload::set(QSize texelCounts, const void* texels) {
    setSize(texelCounts);
    setTextureData(QByteArray(static_cast<const char*>(texels),
                              texelCounts.width() * texelCounts.height() * sizeof(StateTexture::Texel)));
}

} // namespace coil
