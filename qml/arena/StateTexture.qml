import QtQuick3D

Texture {
    property bool smooth: false

    minFilter: smooth ? Texture.Linear : Texture.Nearest
    magFilter: minFilter
    tilingModeHorizontal: Texture.ClampToEdge
    tilingModeVertical: Texture.ClampToEdge
}
