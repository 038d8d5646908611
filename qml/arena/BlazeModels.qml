import Coil
import QtQuick
import QtQuick3D

// Fire, spines and the sprites under them, in an ArenaView.
Node {
    id: root

    required property Viewpoint viewpoint
    required property Texture atlas
    readonly property BlazeView blaze: viewpoint.blaze

    StateTexture {
        id: fireTexture
        textureData: root.blaze.fire
        smooth: true
    }

    Model {
        geometry: root.blaze.burningGround
        visible: root.blaze.hasFire
        depthBias: 2600
        materials: GroundLayer {
            property real seconds: root.blaze.hasFire ? root.viewpoint.seconds : 0
            property TextureInput cells: TextureInput {
                texture: fireTexture
            }

            view: root.viewpoint
            fragmentShader: "qrc:/shaders/fire.frag"
            destinationBlend: CustomMaterial.OneMinusSrcAlpha
        }
    }

    Model {
        geometry: root.blaze.floorSprites
        visible: root.blaze.hasSpines || root.blaze.hasFarSpines
        depthBias: 2300
        materials: SpriteLayer {
            view: root.viewpoint
            atlas.texture: root.atlas
        }
    }

    Model {
        geometry: root.blaze.spines
        visible: root.blaze.hasSpines
        depthBias: 1000
        materials: Layer {
            property real seconds: root.blaze.hasSpines ? root.viewpoint.seconds : 0
            property real rise: root.viewpoint.solid.rise

            fragmentShader: "qrc:/shaders/spine.frag"
        }
    }

    Model {
        geometry: root.blaze.farSpines
        visible: root.blaze.hasFarSpines
        depthBias: 1000
        materials: Layer {
            fragmentShader: "qrc:/shaders/far_spine.frag"
        }
    }
}
