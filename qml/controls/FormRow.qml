import Coil
import QtQuick
import QtQuick.Templates as T

// A labelled line of a form. Its control goes in the right half.
T.Control {
    id: root

    required property string label
    property real controlX: Math.round(width * 0.4)

    implicitHeight: Theme.rowHeight
    focusPolicy: Qt.StrongFocus
    hoverEnabled: true
    opacity: enabled ? 1 : Theme.dimmed
    Accessible.name: label

    background: Rectangle {
        radius: Theme.radius
        color: Theme.raised
        visible: root.activeFocus || root.hovered

        FocusRing {
            visible: root.activeFocus
        }
    }

    Caption {
        x: Theme.gap
        width: root.controlX - x
        height: parent.height
        text: root.label
        color: root.activeFocus ? Theme.text : Theme.muted
    }
}
