pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

ColumnLayout {
    id: root

    required property Toolbox tools
    // How to use the chosen tool.
    property string hint

    component Tool: ShortcutButton {
        id: button

        required property int tool
        required property string hint

        Layout.fillHeight: true
        Layout.maximumHeight: implicitHeight
        lit: root.tools.tool === tool
        role: Accessible.RadioButton
        onClicked: root.tools.tool = tool

        Binding {
            target: root
            property: "hint"
            value: button.hint
            when: button.lit
            restoreMode: Binding.RestoreNone
        }
        FocusRing {
            visible: button.lit
        }
    }

    Layout.alignment: Qt.AlignTop
    Layout.margins: Style.gap
    spacing: Style.tight

    Tool {
        tool: Toolbox.Select
        glyph: "select"
        text: qsTr("Select and move")
        shortcut: "S"
        hint: qsTr("Click a piece to inspect it, with Ctrl for several. Drag to move, or to select.")
    }
    Tool {
        tool: Toolbox.Brush
        glyph: "brush"
        text: qsTr("Brush")
        shortcut: "B"
        hint: qsTr("Ctrl erases. Right-click picks, and right-drag moves the view.")
    }
    Tool {
        tool: Toolbox.Eraser
        glyph: "eraser"
        text: qsTr("Eraser")
        shortcut: "E"
        hint: qsTr("Leaves bare floor. [ and ] change the size.")
    }
    Tool {
        tool: Toolbox.Line
        glyph: "line"
        text: qsTr("Line")
        shortcut: "L"
        hint: qsTr("Shift keeps it straight or diagonal. Ctrl erases.")
    }
    Tool {
        tool: Toolbox.Rectangle
        glyph: "rectangle"
        text: qsTr("Rectangle")
        shortcut: "R"
        hint: qsTr("Shift makes a square. Ctrl erases.")
    }
    Tool {
        tool: Toolbox.Ellipse
        glyph: "ellipse"
        text: qsTr("Ellipse")
        shortcut: "O"
        hint: qsTr("Shift makes a circle. Ctrl erases.")
    }
    Tool {
        tool: Toolbox.Bucket
        glyph: "bucket"
        text: qsTr("Bucket")
        shortcut: "F"
        hint: qsTr("Fills all that is joined to a cell. Ctrl erases.")
    }
    Tool {
        tool: Toolbox.Picker
        glyph: "picker"
        text: qsTr("Picker")
        shortcut: "I"
        hint: qsTr("Click what you want to paint with.")
    }
    Tool {
        tool: Toolbox.Route
        glyph: "route"
        text: qsTr("Route")
        shortcut: "W"
        hint: qsTr("Click a monster, then each of its waypoints. Drag a point to move it.")
    }
    Tool {
        tool: Toolbox.Ruler
        glyph: "ruler"
        text: qsTr("Ruler")
        shortcut: "M"
        hint: qsTr("Drag between two cells, or click each, for the shortest path.")
    }
}
