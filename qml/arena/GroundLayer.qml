import Coil
import QtQuick
import QtQuick3D

// A material for the faces of a view. Its properties are the uniforms of its shaders.
Layer {
    required property Viewpoint view
    property vector2d faceSize: view.picture.faceSize
    property vector2d firstTexel
    property vector2d texelSize: view.picture.texelSize
    property vector3d backdrop: Qt.vector3d(Style.backdrop.r, Style.backdrop.g, Style.backdrop.b)
    property real rim: view.rim
    property real folded: view.closed ? 1 : 0

    vertexShader: "qrc:/shaders/ground.vert"
    destinationBlend: CustomMaterial.Zero
}
