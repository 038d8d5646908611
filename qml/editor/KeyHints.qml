import Coil
import QtQuick

// The keys that a newcomer to the Editor needs first.
Column {
    component Hint: Row {
        id: hint

        required property string keys
        required property string text

        spacing: Style.gap

        KeyCap {
            width: Math.max(implicitWidth, Style.barHeight)
            keys: hint.keys
        }
        FittedCaption {
            width: Style.formWidth - 2 * Style.padding - x
            height: Style.margin
            font.pixelSize: Style.smallText
            color: Style.muted
            text: hint.text
        }
    }

    spacing: Style.gap

    Hint {
        keys: "1 – 9"
        text: qsTr("Choose what to paint")
    }
    Hint {
        keys: "S"
        text: qsTr("Inspect or move something")
    }
    Hint {
        keys: "Ctrl+N"
        text: qsTr("New level, maze, school or town")
    }
    Hint {
        keys: "Ctrl+O"
        text: qsTr("Open, or import a Tiled map")
    }
    Hint {
        keys: "Ctrl+R"
        text: qsTr("Resize, or make a torus or cube")
    }
    Hint {
        keys: "Ctrl+S"
        text: qsTr("Save, and find it in Play")
    }
    Hint {
        keys: "F1"
        text: qsTr("All keys")
    }
}
