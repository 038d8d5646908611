import Coil
import QtQuick
import QtQuick.Layouts

// Where the pointer is, how the tool works, and the controls of the view.
Rectangle {
    id: root

    required property CanvasModel canvas
    required property Toolbox tools
    required property string hint
    // Where zooming by key holds the map still.
    required property point focalPoint

    component ViewButton: ShortcutButton {
        implicitWidth: Style.rowHeight
        implicitHeight: Style.rowHeight
    }

    implicitHeight: Style.controlHeight
    color: Style.panel

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Style.padding
        anchors.rightMargin: Style.tight
        spacing: Style.tight / 2

        Caption {
            Layout.preferredWidth: 2 * Style.barHeight
            text: root.tools.position
            font.pixelSize: Style.smallText
        }
        FittedCaption {
            Layout.fillWidth: true
            Layout.fillHeight: true
            font.pixelSize: Style.smallText
            text: root.tools.measurement || root.hint
            color: root.tools.measurement ? Style.accent : Style.muted
        }
        ViewButton {
            readonly property bool isCube: root.canvas.picture.isCube
            readonly property bool in3d: isCube ? root.canvas.in3d : root.canvas.tilts

            glyph: in3d ? "flat" : "cube"
            text: in3d ? (isCube ? qsTr("Unfold the net") : qsTr("Flat view")) : (isCube ? qsTr("Fold the cube") : qsTr("3D view"))
            shortcut: "V"
            onClicked: isCube ? root.canvas.in3d = !in3d : root.canvas.tilts = !in3d
        }
        ViewButton {
            visible: root.canvas.hasSight
            glyph: "lights"
            text: qsTr("Preview darkness, and what monsters see")
            shortcut: "D"
            lit: root.canvas.showsSight
            role: Accessible.CheckBox
            onClicked: root.canvas.showsSight = !root.canvas.showsSight
        }
        ViewButton {
            glyph: "grid"
            text: qsTr("Grid")
            shortcut: "G"
            lit: root.canvas.showsGrid
            role: Accessible.CheckBox
            onClicked: root.canvas.showsGrid = !root.canvas.showsGrid
        }
        ViewButton {
            glyph: "less"
            text: qsTr("Zoom out")
            shortcut: "-"
            aliases: ["Ctrl+-"]
            autoRepeat: true
            onClicked: root.canvas.zoom(1 / Math.SQRT2, root.focalPoint)
        }
        ViewButton {
            glyph: "add"
            text: qsTr("Zoom in")
            shortcut: "+"
            aliases: ["=", "Ctrl++", "Ctrl+="]
            autoRepeat: true
            onClicked: root.canvas.zoom(Math.SQRT2, root.focalPoint)
        }
        ViewButton {
            glyph: "fit"
            text: qsTr("Show it all")
            shortcut: "0"
            aliases: ["Ctrl+0"]
            onClicked: root.canvas.fit()
        }
    }
}
