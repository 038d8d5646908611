import Coil
import QtQuick

Pressable {
    id: root

    required property App app
    required property int panel
    required property string glyph
    readonly property bool current: app.panel === panel

    x: Theme.tight
    focusPolicy: Qt.TabFocus
    implicitWidth: Theme.railWidth - 2 * Theme.tight
    implicitHeight: Theme.barHeight
    onClicked: app.panel = panel

    Shortcut {
        sequence: root.shortcut
        enabled: !root.current
        onActivated: root.clicked()
    }

    background: Rectangle {
        radius: Theme.radius
        color: root.current ? Theme.raised : root.hovered ? Theme.hovered : Theme.panel

        FocusRing {
            visible: root.visualFocus
        }
    }

    Icon {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.gap
        glyph: root.glyph
        opacity: root.current ? 1 : 0.6
    }
    Caption {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.gap
        text: root.text
        color: root.current ? Theme.accent : Theme.muted
        font.pixelSize: Theme.smallText
    }
}
