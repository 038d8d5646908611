pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

ScrollColumn {
    id: root

    required property Scrubber scrubber
    readonly property StatisticsModel statistics: scrubber.statistics

    spacing: 0

    SideRow {
        glyph: "flame"
        text: qsTr("Heat map")
        tip: qsTr("Show where the heads went")
        lit: root.statistics.showsHeat
        role: Accessible.CheckBox
        onClicked: root.statistics.showsHeat = !lit
    }
    HeatScale {
        Layout.margins: Style.gap
        visible: root.statistics.showsHeat
        peak: qsTr("%Ln visits", "", root.statistics.heatPeak)
    }
    Each {
        model: root.statistics.rows

        Pressable {
            id: row

            required property int seat
            required property string label
            required property string value
            required property string help
            readonly property bool isName: value === ""

            Layout.fillWidth: true
            implicitHeight: isName ? Style.controlHeight : Style.margin
            horizontalPadding: Style.gap
            focusPolicy: Qt.NoFocus
            tip: help
            role: Accessible.ListItem
            Accessible.name: `${label} ${value}`

            contentItem: RowLayout {
                spacing: Style.gap

                SeatBadge {
                    visible: row.isName
                    hud: root.scrubber.hud
                    seat: row.seat
                }
                Caption {
                    Layout.fillWidth: true
                    text: row.label
                    color: row.isName ? Style.text : Style.muted
                    font.weight: row.isName ? Font.Bold : Font.Normal
                }
                Caption {
                    text: row.value
                }
            }
        }
    }
}
