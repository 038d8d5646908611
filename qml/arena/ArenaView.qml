pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Window
import QtQuick3D

// One camera on a picture. Unless it is multisampled, it draws straight into the window, under every other item.
// Qt makes all its shader programs anew for each size and place that it has, and keeps them. So it must not be animated.
View3D {
    id: root

    required property Picture picture
    property bool in3d: picture.isCube
    // The camera leaves this much at the bottom out of account. It may be animated.
    property real coveredHeight: 0
    property alias showsLeds: viewpoint.showsLeds
    property alias seat: viewpoint.seat
    property alias chases: viewpoint.chases
    property alias watches: viewpoint.watches
    property alias doughnut: viewpoint.doughnut
    readonly property Viewpoint viewpoint: viewpoint
    readonly property SolidView solid: viewpoint.solid
    // Solids have taken the place of all flat art.
    readonly property bool isSolid: solid.rise === 1
    // A shader stalls the frame in which it is first drawn. So from the second frame on, a solid view draws the flat
    // art's shaders on an empty mesh, and it keeps its depth test when detail falls.
    readonly property bool warmsFlatArt: isSolid && viewpoint.seconds > 0
    property bool hasBeenSolid: false
    readonly property string theme: Style.highContrast ? "contrast" : picture.theme
    readonly property string flatGround: picture.hasGridBodies ? "busy" : "bodiless"

    // A material's properties are the uniforms of its shaders.
    component StateLayer: GroundLayer {
        property vector3d edgeColour: root.solid.edgeColour
        property vector3d slabColour: root.solid.slabColour
        property real glow: root.solid.glow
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
        // Solids shade themselves and the floor, so they need more light.
        property real brightness: Style.brightness + 0.6 * root.solid.rise
        property vector2d patchTexelSize: Qt.vector2d(1 / viewpoint.patchesSize.width, 1 / viewpoint.patchesSize.height)
        property TextureInput shade: TextureInput {
            texture: shadeTexture
        }
        property TextureInput patches: TextureInput {
            texture: patchesTexture
        }

        view: root.viewpoint
        firstTexel: Qt.vector2d(viewpoint.texels.x, viewpoint.texels.y)
        texelSize: Qt.vector2d(1 / viewpoint.texels.width, 1 / viewpoint.texels.height)
        depthDrawMode: Material.AlwaysDepthDraw
    }

    component SolidLayer: StateLayer {
        property real opacity: root.solid.rise
        property real relief: root.solid.relief
        property vector2d atlasTexelSize: Qt.vector2d(1 / viewpoint.atlasSize.width, 1 / viewpoint.atlasSize.height)
        property TextureInput atlas: TextureInput {
            texture: atlasTexture
        }

        vertexShader: "qrc:/shaders/solid.vert"
        fragmentShader: "qrc:/shaders/solid.frag"
        destinationBlend: CustomMaterial.OneMinusSrcAlpha
    }

    function lookOf(ground: string): string {
        return `${theme}_${ground}${picture.isDark ? "_dark" : ""}`;
    }

    renderMode: solid.multisampled ? View3D.Offscreen : View3D.Underlay
    camera: camera
    environment: SceneEnvironment {
        depthTestEnabled: root.solid.rise > 0 || (root.in3d && root.hasBeenSolid) || (viewpoint.closed && !root.picture.isCube)
        antialiasingMode: root.solid.multisampled ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
        tonemapMode: SceneEnvironment.TonemapModeNone
    }
    onWarmsFlatArtChanged: hasBeenSolid = true
    Component.onDestruction: ViewTracker.left()

    Viewpoint {
        id: viewpoint
        picture: root.picture
        folded: root.in3d
        size: Qt.size(root.width, root.height - root.coveredHeight)
        pixelRatio: root.Screen.devicePixelRatio
        solid.quality: Style.quality
        solid.window: root.Window.window
        solid.backdrop: Style.backdrop
    }

    ResizeWatch {
        onDraggedChanged: root.scene.visible = !dragged
    }

    FrustumCamera {
        id: camera

        // The side of a pixel at the near plane.
        readonly property real pixel: 2 * top / Math.max(viewpoint.size.height, 1)

        position: viewpoint.eye
        rotation: viewpoint.rotation
        top: clipNear * Math.tan(viewpoint.fieldOfView * Math.PI / 360)
        bottom: top - pixel * root.height
        right: pixel * root.width / 2
        left: -right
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
        // It is dear, so it goes when detail has to fall.
        visible: viewpoint.closed && root.solid.halo > 0
        rotation: viewpoint.rotation
        depthBias: 5000
        materials: Layer {
            property vector3d backdrop: Qt.vector3d(Style.backdrop.r, Style.backdrop.g, Style.backdrop.b)
            property vector3d tint: root.solid.skyColour.times(root.solid.halo)

            vertexShader: "qrc:/shaders/halo.vert"
            fragmentShader: "qrc:/shaders/halo.frag"
            destinationBlend: CustomMaterial.Zero
        }
    }

    // Once they are opaque, solids come before the ground, which then has fewer pixels to fill.
    Model {
        geometry: root.solid.figures
        visible: root.solid.rise > 0
        depthBias: root.isSolid ? 4600 : 800
        materials: SolidLayer {}
    }

    Model {
        geometry: root.solid.walls
        visible: root.solid.rise > 0
        depthBias: root.isSolid ? 4500 : 900
        materials: SolidLayer {
            fragmentShader: `qrc:/shaders/solid${root.picture.isDark ? "_dark" : ""}.frag`
        }
    }

    Model {
        geometry: viewpoint.bareGround
        visible: !root.showsLeds && viewpoint.hasBareGround
        depthBias: 4000
        materials: GroundLayer {
            view: root.viewpoint
            depthDrawMode: Material.AlwaysDepthDraw
            fragmentShader: `qrc:/shaders/${root.picture.isDark ? "unseen" : root.theme + "_bare"}.frag`
        }
    }

    Model {
        geometry: viewpoint.emptyGround
        visible: !root.showsLeds && (viewpoint.hasEmptyGround || root.warmsFlatArt)
        depthBias: 4000
        materials: StateLayer {
            fragmentShader: `qrc:/shaders/${root.lookOf("empty")}.frag`
        }
    }

    Model {
        geometry: viewpoint.emptyGround
        visible: root.warmsFlatArt
        depthBias: 4000
        materials: StateLayer {
            fragmentShader: `qrc:/shaders/${root.lookOf(root.flatGround)}.frag`
        }
    }

    Model {
        geometry: root.showsLeds ? viewpoint.faces : viewpoint.busyGround
        depthBias: 3000
        materials: StateLayer {
            fragmentShader: `qrc:/shaders/${root.showsLeds ? "leds" : root.lookOf(root.isSolid ? "under_solids" : root.flatGround)}.frag`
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

            fragmentShader: `qrc:/shaders/tiles_${root.picture.hasGridBodies && !root.isSolid ? "busy" : "bodiless"}${root.picture.isDark ? "_dark" : ""}.frag`
            depthDrawMode: Material.NeverDepthDraw
            destinationBlend: CustomMaterial.OneMinusSrcAlpha
        }
    }

    BlazeModels {
        visible: !root.showsLeds
        viewpoint: root.viewpoint
        atlas: atlasTexture
    }

    Model {
        geometry: viewpoint.faces
        visible: root.picture.showsSearch
        depthBias: 2000
        materials: GroundLayer {
            property TextureInput cells: TextureInput {
                texture: overlayTexture
            }

            view: root.viewpoint
            fragmentShader: "qrc:/shaders/overlay.frag"
            destinationBlend: CustomMaterial.OneMinusSrcAlpha
        }
    }

    Model {
        geometry: viewpoint.strips
        visible: !root.showsLeds && viewpoint.hasStrips && !viewpoint.hasTrails
        depthBias: 1000
        materials: Layer {
            fragmentShader: "qrc:/shaders/strip.frag"
        }
    }

    Model {
        geometry: viewpoint.strips
        visible: !root.showsLeds && viewpoint.hasStrips && viewpoint.hasTrails
        depthBias: 1000
        materials: Layer {
            fragmentShader: "qrc:/shaders/trail.frag"
        }
    }

    Model {
        geometry: viewpoint.edgeMarks
        visible: !root.showsLeds && !root.in3d && root.picture.rim < 2
        depthBias: 500
        materials: SpriteLayer {
            view: root.viewpoint
            atlas.texture: atlasTexture
        }
    }

    Model {
        geometry: viewpoint.sprites
        visible: !root.showsLeds && !root.isSolid
        depthBias: 300
        materials: SpriteLayer {
            view: root.viewpoint
            atlas.texture: atlasTexture
            opacity: 1 - root.solid.rise
        }
    }

    Model {
        geometry: root.solid.sprites
        visible: root.solid.rise > 0
        materials: SpriteLayer {
            view: root.viewpoint
            atlas.texture: atlasTexture
            opacity: root.solid.rise
        }
    }
}
