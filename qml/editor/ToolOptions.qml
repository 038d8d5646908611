import Coil
import QtQuick

// Whatever the chosen tool can be told.
Row {
    id: root

    required property Toolbox tools
    required property SelectionModel selection
    readonly property bool selects: tools.tool === Toolbox.Select

    spacing: Style.gap

    Dropdown {
        anchors.verticalCenter: parent.verticalCenter
        width: 0.8 * Style.sideWidth
        visible: root.tools.tool <= Toolbox.Bucket
        text: qsTr("Symmetry")
        tip: text
        choices: root.tools.symmetries
        chosen: root.tools.symmetry
        onPicked: choice => root.tools.symmetry = choice
    }

    Row {
        visible: root.tools.tool >= Toolbox.Brush && root.tools.tool <= Toolbox.Line

        ShortcutButton {
            width: Style.rowHeight
            glyph: "previous"
            text: qsTr("Smaller brush")
            shortcut: "["
            autoRepeat: true
            onClicked: --root.tools.brushSize
        }
        Caption {
            width: Style.barHeight
            height: Style.controlHeight
            text: qsTr("Size %1").arg(root.tools.brushSize)
            horizontalAlignment: Text.AlignHCenter
        }
        ShortcutButton {
            width: Style.rowHeight
            glyph: "next"
            text: qsTr("Larger brush")
            shortcut: "]"
            autoRepeat: true
            onClicked: ++root.tools.brushSize
        }
    }

    Dropdown {
        anchors.verticalCenter: parent.verticalCenter
        width: Style.sideWidth / 2
        visible: root.tools.tool === Toolbox.Rectangle || root.tools.tool === Toolbox.Ellipse
        text: qsTr("Fill")
        choices: [qsTr("Outline"), qsTr("Solid")]
        chosen: root.tools.filled ? 1 : 0
        onPicked: choice => root.tools.filled = choice === 1
    }

    Row {
        visible: root.selects
        enabled: root.selection.active

        ShortcutButton {
            width: Style.rowHeight
            glyph: "flip_across"
            text: qsTr("Flip left and right")
            shortcut: "X"
            onClicked: root.selection.turn(SelectionModel.FlipLeftRight)
        }
        ShortcutButton {
            width: Style.rowHeight
            glyph: "flip_down"
            text: qsTr("Flip top and bottom")
            shortcut: "Y"
            onClicked: root.selection.turn(SelectionModel.FlipTopBottom)
        }
        ShortcutButton {
            width: Style.rowHeight
            glyph: "turn"
            text: qsTr("Rotate clockwise")
            shortcut: "Z"
            onClicked: root.selection.turn(SelectionModel.Clockwise)
        }
        ShortcutButton {
            width: Style.rowHeight
            glyph: "turn_back"
            text: qsTr("Rotate anticlockwise")
            shortcut: "Shift+Z"
            onClicked: root.selection.turn(SelectionModel.Anticlockwise)
        }
    }
}
