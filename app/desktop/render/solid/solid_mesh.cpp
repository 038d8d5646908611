#include "app/desktop/render/solid/solid_mesh.h"

namespace coil {

QVector3D SolidMesh::patternIn(Atlas& atlas, SpriteImage image, float pixels) {
    const QRect bounds = atlas.find(image, pixels);
    // From the middle of its first texel to that of its last, so that no sample takes in the next image.
    return {bounds.x() + 0.5F, bounds.y() + 0.5F, bounds.width() - 1.0F};
}

SolidMesh::SolidMesh() {
    setStride(sizeof(Vertex));
    addAttribute(Attribute::PositionSemantic, offsetof(Vertex, floor), Attribute::F32Type);
    addAttribute(Attribute::TangentSemantic, offsetof(Vertex, lift), Attribute::F32Type);
    addAttribute(Attribute::NormalSemantic, offsetof(Vertex, normal), Attribute::F32Type);
    addAttribute(Attribute::ColorSemantic, offsetof(Vertex, coat), Attribute::F32Type);
    addAttribute(Attribute::BinormalSemantic, offsetof(Vertex, pattern), Attribute::F32Type);
    addAttribute(Attribute::TexCoord0Semantic, offsetof(Vertex, uv), Attribute::F32Type);
    addAttribute(Attribute::TexCoord1Semantic, offsetof(Vertex, lightAt), Attribute::F32Type);
    addAttribute(Attribute::IndexSemantic, 0, Attribute::U32Type);
    upload();
}

void SolidMesh::removeAll() {
    m_vertices.clear();
    m_indices.clear();
}

void SolidMesh::upload() {
    if (m_indices.empty()) { // Qt Quick 3D warns about a mesh without vertices
        const int only = add({});
        addTriangle(only, only, only);
    }
    setVertexData(QByteArrayView(std::as_bytes(vertices())).toByteArray());
    setIndexData(QByteArrayView(std::as_bytes(indices())).toByteArray());
    update();
}

} // namespace coil
