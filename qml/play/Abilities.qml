pragma ComponentBehavior: Bound
import Coil
import QtQuick

// Each person's abilities, with button and cost. A bar fills during the cooldown.
Grid {
    id: root

    required property Gauges gauges
    required property bool solo

    columns: solo ? 1 : 2
    spacing: Theme.gap

    Repeater {
        model: root.gauges.abilities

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

            width: Theme.sideWidth
            height: Theme.controlHeight + Theme.gap
            radius: Theme.radius
            border.color: ready ? Theme.accent : Theme.line
            Accessible.role: Accessible.ProgressBar
            Accessible.name: Format.fill(qsTr("%1, costs %2"), title, cost)

            Rectangle {
                width: parent.width * gauge.readiness
                height: parent.height
                radius: parent.radius
                color: Theme.accentWash
                visible: gauge.affordable
            }
            Row {
                x: Theme.gap
                height: parent.height
                spacing: Theme.gap
                opacity: gauge.ready ? 1 : 0.6

                SeatBadge {
                    anchors.verticalCenter: parent.verticalCenter
                    visible: !root.solo
                    seat: gauge.seat
                }
                Icon {
                    anchors.verticalCenter: parent.verticalCenter
                    visible: root.solo
                    glyph: gauge.glyph
                    size: Theme.margin
                }
                Column {
                    anchors.verticalCenter: parent.verticalCenter

                    Caption {
                        text: gauge.title
                        font.weight: Font.Bold
                    }
                    Caption {
                        text: (gauge.affordable ? qsTr("costs %1") : qsTr("needs %1")).arg(gauge.cost)
                        color: Theme.muted
                        font.pixelSize: Theme.smallText
                    }
                }
            }
            KeyCap {
                x: parent.width - width - Theme.gap
                anchors.verticalCenter: parent.verticalCenter
                text: gauge.button
            }
        }
    }
}
