import Coil
import QtQuick
import QtQuick3D

// A material for the sprites of a view. Give its atlas a texture.
Layer {
    required property Viewpoint view
    property real opacity: 1
    property vector2d texelSize: Qt.vector2d(1 / view.atlasSize.width, 1 / view.atlasSize.height)
    property TextureInput atlas: TextureInput {}

    fragmentShader: "qrc:/shaders/sprite.frag"
}
