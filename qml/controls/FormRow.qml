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
    implicitHeight: Style.rowHeight
    focusPolicy: Qt.StrongFocus
    hoverEnabled: true
    opacity: enabled ? 1 : Style.dimmed
    Accessible.name: label

    background: Rectangle {
        radius: Style.radius
        color: Style.raised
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
            leftPadding: Style.gap
            text: root.label
            color: root.activeFocus ? Style.text : Style.muted
        }
    }
}
