pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// One seat's abilities where there is no room for cards. Each fills during its cooldown.
RowLayout {
    id: root

    required property HudModel hud
    required property int seat
    property int size: Style.margin
    property bool showsButtons: true

    Layout.fillWidth: false
    spacing: Style.tight

    Each {
        model: root.hud.abilities

        Rectangle {
            id: chip

            required property int seat
            required property string title
            required property string glyph
            required property string button
            required property int cost
            required property bool affordable
            required property real readiness
            readonly property bool ready: affordable && readiness >= 1

            implicitWidth: content.implicitWidth + Style.gap
            implicitHeight: root.size
            visible: seat === root.seat
            radius: Style.tight
            color: Style.panel
            border.color: ready ? Style.accent : Style.line
            Accessible.role: Accessible.ProgressBar
            Accessible.name: Format.fill(qsTr("%1, costs %2"), title, cost)

            Rectangle {
                width: chip.width * chip.readiness
                height: chip.height
                radius: chip.radius
                color: Style.accentWash
                visible: chip.affordable
            }
            RowLayout {
                id: content
                anchors.centerIn: parent
                spacing: Style.tight
                opacity: chip.ready ? 1 : Style.dimmed

                Icon {
                    glyph: chip.glyph
                    size: 2 * root.size / 3
                }
                SmallCaption {
                    visible: root.showsButtons
                    text: chip.button
                }
            }
        }
    }
}
