pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// One seat's abilities with their buttons and costs. A bar fills during the cooldown.
ColumnLayout {
    id: root

    required property HudModel hud
    required property int onlySeat

    spacing: Style.gap

    Each {
        model: root.hud.abilities

        Panel {
            id: gauge

            required property int seat
            required property string title
            required property string glyph
            required property string button
            required property int cost
            required property bool affordable
            required property real readiness
            readonly property bool ready: affordable && readiness >= 1

            Layout.fillWidth: true
            implicitWidth: Style.sideWidth
            implicitHeight: Style.controlHeight + Style.gap
            visible: seat === root.onlySeat
            radius: Style.radius
            border.color: ready ? Style.accent : Style.line
            Accessible.role: Accessible.ProgressBar
            Accessible.name: cost === 0 ? title : Format.fill(qsTr("%1, costs %2"), title, cost)

            Rectangle {
                width: parent.width * gauge.readiness
                height: parent.height
                radius: parent.radius
                color: Style.accentWash
                visible: gauge.affordable
            }
            RowLayout {
                anchors.fill: parent
                anchors.leftMargin: Style.gap
                anchors.rightMargin: Style.gap
                spacing: Style.gap
                opacity: gauge.ready ? 1 : Style.subdued

                Icon {
                    glyph: gauge.glyph
                    size: Style.margin
                }
                TitleBlock {
                    Layout.leftMargin: 0
                    Layout.rightMargin: 0
                    title: gauge.title
                    details: gauge.cost === 0 ? (gauge.ready ? qsTr("ready") : qsTr("wait")) : (gauge.affordable ? qsTr("costs %1") : qsTr("needs %1")).arg(gauge.cost)
                    stressed: false
                }
                KeyCap {
                    visible: keys !== ""
                    keys: gauge.button
                }
            }
        }
    }
}
