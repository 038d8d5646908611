import Coil
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

// A labelled line of a form. Its children follow the label in a row.
T.Control {
    id: root

    default property alias content: row.data
    required property string label
    property real labelWidth: Math.round(width * 0.4)

    Layout.fillWidth: true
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

    RowLayout {
        id: row
        anchors.fill: parent
        spacing: 0

        Caption {
            Layout.preferredWidth: root.labelWidth
            leftPadding: Theme.gap
            text: root.label
            color: root.activeFocus ? Theme.text : Theme.muted
        }
    }
}
