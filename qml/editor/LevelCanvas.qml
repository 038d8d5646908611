pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick3D

// The level, and the mouse on it: the left button works, and any other drags the view.
Item {
    id: root

    required property CanvasModel canvas
    required property Toolbox tools
    required property bool editable
    property bool spaceHeld: false
    readonly property point focalPoint: mouse.containsMouse ? Qt.point(mouse.mouseX, mouse.mouseY) : Qt.point(width / 2, height / 2)

    function nudge(x: int, y: int) {
        editable ? tools.nudge(x, y) : canvas.pan(Qt.vector2d(x, y).times(-Style.barHeight));
    }

    objectName: "canvas"
    activeFocusOnTab: true
    Accessible.role: Accessible.Canvas
    Accessible.name: qsTr("Map")
    Component.onCompleted: canvas.attach(arena.viewpoint)
    onActiveFocusChanged: spaceHeld = false
    Keys.onPressed: event => keyMap.press(event)
    Keys.onReleased: event => {
        if (event.key === Qt.Key_Space)
            spaceHeld = false;
    }

    KeyMap {
        id: keyMap

        KeyAction {
            keys: ["←", "→", "↑", "↓"]
            text: qsTr("Nudge the selection")
            repeats: true
            onTriggered: index => root.nudge([-1, 1, 0, 0][index], [0, 0, -1, 1][index])
        }
        KeyAction {
            keys: ["Space"]
            text: qsTr("Hold to drag the view")
            onTriggered: root.spaceHeld = true
        }
    }

    ArenaView {
        id: arena
        anchors.fill: parent
        picture: root.canvas.picture
        in3d: picture.isCube ? root.canvas.in3d : root.canvas.tilts
        Component.onCompleted: viewpoint.leastCellPixels = 2.5
        // The data outlives this view, and Qt 6.4 would go on telling the destroyed textures of its changes.
        Component.onDestruction: shading.textureData = walls.textureData = null

        StateTexture {
            id: shading
            textureData: root.canvas.shading
            smooth: true
        }
        StateTexture {
            id: walls
            textureData: root.canvas.walls
            smooth: true
        }
        FaceOverlay {
            viewpoint: arena.viewpoint
            visible: arena.viewpoint.distant
            depthBias: 2900
            shader: `${arena.theme}_sketch`
            marks: walls
            opaque: true
        }
        Model {
            geometry: root.canvas.grid
            depthBias: 2600
            materials: Layer {
                vertexShader: "qrc:/shaders/line.vert"
                fragmentShader: "qrc:/shaders/line.frag"
                cullMode: Material.NoCulling
            }
        }
        FaceOverlay {
            viewpoint: arena.viewpoint
            visible: root.canvas.shaded
            depthBias: 2300
            shader: "shading"
            marks: shading
        }
    }

    Each {
        model: root.canvas.faceLabels

        SmallCaption {
            required property string name
            required property point corner

            x: Math.round(corner.x) + Style.gap
            y: Math.round(corner.y) + Style.tight
            text: name
            color: Style.text
            font.weight: Font.Bold
            style: Text.Outline
            styleColor: Style.scrim
        }
    }

    MouseArea {
        id: mouse

        property bool drags: false
        property point last
        property real travelled

        anchors.fill: parent
        hoverEnabled: true
        acceptedButtons: Qt.LeftButton | Qt.MiddleButton | Qt.RightButton
        cursorShape: drags ? Qt.ClosedHandCursor : root.spaceHeld || !root.editable ? Qt.OpenHandCursor : root.tools.tool === Toolbox.Select ? Qt.ArrowCursor : Qt.CrossCursor
        onPressed: event => {
            root.forceActiveFocus();
            last = Qt.point(event.x, event.y);
            travelled = 0;
            drags = event.button !== Qt.LeftButton || root.spaceHeld || !root.editable || !root.tools.press(last, event.modifiers);
        }
        onPositionChanged: event => {
            const by = Qt.vector2d(event.x - last.x, event.y - last.y);
            last = Qt.point(event.x, event.y);
            travelled += by.length();
            if (drags)
                arena.viewpoint.drag(by);
            else if (root.editable)
            root.tools.move(last, event.modifiers);
        }
        onReleased: event => {
            if (drags)
                arena.viewpoint.release();
            if (event.button === Qt.LeftButton)
                root.tools.release();
            else if (event.button === Qt.RightButton && travelled < Style.tight && root.editable)
            root.tools.pick(last);
            drags = false;
        }
        onDoubleClicked: {
            if (drags && arena.in3d)
                arena.viewpoint.snap(-1);
        }
        onCanceled: root.tools.release()
        onExited: root.tools.leave()
        onWheel: event => {
            root.canvas.zoom(Math.pow(1.25, event.angleDelta.y / 120), Qt.point(event.x, event.y));
            if (root.editable)
                root.tools.move(Qt.point(event.x, event.y), event.modifiers);
        }
    }

    PinchHandler {
        property real seen: 1

        target: null
        onActiveScaleChanged: {
            if (active)
                root.canvas.zoom(activeScale / seen, centroid.position);
            seen = activeScale;
        }
    }
}
