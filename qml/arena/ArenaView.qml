pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Window
import QtQuick3D

// One camera on a picture. It draws straight into the window, under every other item.
View3D {
    id: root

    required property Picture picture
    property bool in3d: picture.isCube
    property alias showsLeds: viewpoint.showsLeds
    property alias seat: viewpoint.seat
    property alias chases: viewpoint.chases
    property alias watches: viewpoint.watches
    readonly property Viewpoint viewpoint: viewpoint

    // A material's properties are the uniforms of its shaders.
    component GroundLayer: Layer {
        property vector2d faceSize: root.picture.faceSize
        property vector2d texelSize: root.picture.texelSize
        property vector3d backdrop: Qt.vector3d(Style.backdrop.r, Style.backdrop.g, Style.backdrop.b)
        property real rim: root.picture.rim
        property real folded: root.in3d && root.picture.isCube ? 1 : 0

        vertexShader: "qrc:/shaders/ground.vert"
        destinationBlend: CustomMaterial.Zero
    }

    component StateLayer: GroundLayer {
        property vector3d bannerColour: root.picture.bannerColour
        property TextureInput cells: TextureInput {
            texture: cellsTexture
        }
        property TextureInput light: TextureInput {
            texture: lightTexture
        }
        property TextureInput patterns: TextureInput {
            texture: patternsTexture
        }
        property vector3d lampColour: viewpoint.lampColour
        property vector2d patchTexelSize: Qt.vector2d(1 / viewpoint.patchesSize.width, 1 / viewpoint.patchesSize.height)
        property TextureInput shade: TextureInput {
            texture: shadeTexture
        }
        property TextureInput patches: TextureInput {
            texture: patchesTexture
        }
    }

    component SpriteLayer: Layer {
        property vector2d texelSize: Qt.vector2d(1 / viewpoint.atlasSize.width, 1 / viewpoint.atlasSize.height)
        property TextureInput atlas: TextureInput {
            texture: atlasTexture
        }

        fragmentShader: "qrc:/shaders/sprite.frag"
    }

    function lookOf(ground: string): string {
        return `${picture.theme}_${ground}${picture.isDark ? "_dark" : ""}`;
    }

    renderMode: View3D.Underlay
    camera: camera
    environment: SceneEnvironment {
        depthTestEnabled: false
        tonemapMode: SceneEnvironment.TonemapModeNone
    }
    Component.onDestruction: ViewTracker.left()

    Viewpoint {
        id: viewpoint
        picture: root.picture
        folded: root.in3d
        size: Qt.size(root.width, root.height)
        pixelRatio: root.Screen.devicePixelRatio
    }

    PerspectiveCamera {
        id: camera
        position: viewpoint.eye
        rotation: viewpoint.rotation
        fieldOfView: viewpoint.fieldOfView
        clipNear: 0.5
        clipFar: 20000
    }

    // These stand before their materials: Qt 6.4 crashes if a texture is destroyed with or after its material.
    StateTexture {
        id: cellsTexture
        textureData: viewpoint.cells
    }
    StateTexture {
        id: lightTexture
        textureData: viewpoint.light
        smooth: true
    }
    StateTexture {
        id: tilesTexture
        textureData: viewpoint.tiles
    }
    StateTexture {
        id: tilePlacesTexture
        textureData: viewpoint.tilePlaces
    }
    StateTexture {
        id: fireTexture
        textureData: viewpoint.fire
        smooth: true
    }
    StateTexture {
        id: shadeTexture
        textureData: viewpoint.shade
        smooth: true
    }
    StateTexture {
        id: patchesTexture
        textureData: viewpoint.patches
        smooth: true
    }
    StateTexture {
        id: patternsTexture
        textureData: viewpoint.patterns
    }
    StateTexture {
        id: overlayTexture
        textureData: viewpoint.overlay
    }
    StateTexture {
        id: atlasTexture
        textureData: viewpoint.atlas
        smooth: true
    }

    // Models are drawn from the greatest depth bias to the least.
    Model {
        geometry: viewpoint.halo
        visible: root.in3d && root.picture.isCube
        rotation: viewpoint.rotation
        depthBias: 5000
        materials: Layer {
            property vector3d backdrop: Qt.vector3d(Style.backdrop.r, Style.backdrop.g, Style.backdrop.b)
            property vector3d tint: Qt.vector3d(Style.halo.r, Style.halo.g, Style.halo.b)

            vertexShader: "qrc:/shaders/halo.vert"
            fragmentShader: "qrc:/shaders/halo.frag"
            destinationBlend: CustomMaterial.Zero
        }
    }

    Model {
        geometry: viewpoint.bareGround
        visible: !root.showsLeds && viewpoint.hasBareGround
        depthBias: 4000
        materials: GroundLayer {
            fragmentShader: `qrc:/shaders/${root.picture.isDark ? "unseen" : root.picture.theme + "_bare"}.frag`
        }
    }

    Model {
        geometry: viewpoint.emptyGround
        visible: !root.showsLeds && viewpoint.hasEmptyGround
        depthBias: 4000
        materials: StateLayer {
            fragmentShader: `qrc:/shaders/${root.lookOf("empty")}.frag`
        }
    }

    Model {
        geometry: root.showsLeds ? viewpoint.faces : viewpoint.busyGround
        depthBias: 3000
        materials: StateLayer {
            fragmentShader: `qrc:/shaders/${root.showsLeds ? "leds" : root.lookOf(root.picture.hasGridBodies ? "busy" : "bodiless")}.frag`
        }
    }

    Model {
        geometry: viewpoint.tiledGround
        visible: !root.showsLeds && viewpoint.hasTileArt
        depthBias: 2800
        materials: StateLayer {
            property vector2d atlasTexelSize: Qt.vector2d(1 / viewpoint.atlasSize.width, 1 / viewpoint.atlasSize.height)
            property TextureInput atlas: TextureInput {
                texture: atlasTexture
            }
            property TextureInput tiles: TextureInput {
                texture: tilesTexture
            }
            property TextureInput tilePlaces: TextureInput {
                texture: tilePlacesTexture
            }

            fragmentShader: `qrc:/shaders/tiles_${root.picture.hasGridBodies ? "busy" : "bodiless"}${root.picture.isDark ? "_dark" : ""}.frag`
            destinationBlend: CustomMaterial.OneMinusSrcAlpha
        }
    }

    Model {
        geometry: viewpoint.burningGround
        visible: !root.showsLeds && viewpoint.hasFire
        depthBias: 2600
        materials: GroundLayer {
            property real seconds: viewpoint.flameSeconds
            property TextureInput cells: TextureInput {
                texture: fireTexture
            }

            fragmentShader: "qrc:/shaders/fire.frag"
            destinationBlend: CustomMaterial.OneMinusSrcAlpha
        }
    }

    Model {
        geometry: viewpoint.floorSprites
        visible: !root.showsLeds && (viewpoint.hasSpines || viewpoint.hasFarSpines)
        depthBias: 2300
        materials: SpriteLayer {}
    }

    Model {
        geometry: viewpoint.faces
        visible: root.picture.showsSearch
        depthBias: 2000
        materials: GroundLayer {
            property TextureInput cells: TextureInput {
                texture: overlayTexture
            }

            fragmentShader: "qrc:/shaders/overlay.frag"
            destinationBlend: CustomMaterial.OneMinusSrcAlpha
        }
    }

    Model {
        geometry: viewpoint.strips
        visible: !root.showsLeds && viewpoint.hasStrips
        depthBias: 1000
        materials: Layer {
            property real seconds: viewpoint.flameSeconds

            fragmentShader: "qrc:/shaders/strip.frag"
        }
    }

    Model {
        geometry: viewpoint.spines
        visible: !root.showsLeds && viewpoint.hasSpines
        depthBias: 1000
        materials: Layer {
            property real seconds: viewpoint.flameSeconds

            fragmentShader: "qrc:/shaders/spine.frag"
        }
    }

    Model {
        geometry: viewpoint.farSpines
        visible: !root.showsLeds && viewpoint.hasFarSpines
        depthBias: 1000
        materials: Layer {
            fragmentShader: "qrc:/shaders/far_spine.frag"
        }
    }

    Model {
        geometry: viewpoint.edgeMarks
        visible: !root.showsLeds && !root.in3d && root.picture.rim < 2
        depthBias: 500
        materials: SpriteLayer {}
    }

    Model {
        geometry: viewpoint.sprites
        visible: !root.showsLeds
        materials: SpriteLayer {}
    }
}
