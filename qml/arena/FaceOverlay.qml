import Coil
import QtQuick
import QtQuick3D

// Something that is laid over all the faces of a view.
Model {
    id: root

    required property Viewpoint viewpoint
    required property string shader
    required property Texture marks
    property bool opaque: false

    geometry: viewpoint.faces
    materials: GroundLayer {
        property real heatBlue: Style.heatBlue
        property TextureInput cells: TextureInput {
            texture: root.marks
        }

        view: root.viewpoint
        fragmentShader: `qrc:/shaders/${root.shader}.frag`
        destinationBlend: root.opaque ? CustomMaterial.Zero : CustomMaterial.OneMinusSrcAlpha
    }
}
