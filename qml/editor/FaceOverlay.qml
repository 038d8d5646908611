import Coil
import QtQuick
import QtQuick3D

// Something that the editor lays over all the faces of a view.
Model {
    id: root

    required property Viewpoint viewpoint
    required property string shader
    required property Texture marks
    property bool opaque: false

    geometry: viewpoint.faces
    materials: Layer {
        property vector2d faceSize: root.viewpoint.picture.faceSize
        property vector2d texelSize: root.viewpoint.picture.texelSize
        property real rim: root.viewpoint.picture.rim
        property real folded: root.viewpoint.folded ? 1 : 0
        property TextureInput cells: TextureInput {
            texture: root.marks
        }

        vertexShader: "qrc:/shaders/ground.vert"
        fragmentShader: `qrc:/shaders/${root.shader}.frag`
        destinationBlend: root.opaque ? CustomMaterial.Zero : CustomMaterial.OneMinusSrcAlpha
    }
}
