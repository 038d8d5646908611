import Coil
import QtQuick
import QtQuick.Layouts

Pressable {
    id: root

    required property App app
    required property int panel
    required property string glyph
    readonly property bool current: app.panel === panel

    Layout.fillWidth: true
    focusPolicy: Qt.TabFocus
    verticalPadding: Style.gap
    implicitHeight: Style.barHeight
    role: Accessible.PageTab
    marked: current
    onClicked: app.panel = panel

    Hotkey {
        sequence: root.shortcut
        text: root.text
        enabled: !root.current
        onActivated: root.clicked()
    }

    background: Rectangle {
        radius: Style.radius
        color: root.current ? Style.raised : root.hovered ? Style.hovered : Style.panel

        FocusRing {
            visible: root.visualFocus
        }
    }
    contentItem: ColumnLayout {
        Icon {
            Layout.alignment: Qt.AlignHCenter
            glyph: root.glyph
            opacity: root.current ? 1 : 0.6
        }
        SmallCaption {
            Layout.fillWidth: true
            horizontalAlignment: Text.AlignHCenter
            text: root.text
            color: root.current ? Style.accent : Style.muted
        }
    }
}
