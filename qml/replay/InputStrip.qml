pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// Under a replay's view: what each seat has just asked for, and whether a bot was steering it.
RowLayout {
    id: root

    required property Scrubber scrubber

    Layout.fillHeight: false
    Layout.preferredHeight: Style.rowHeight
    Layout.leftMargin: Style.padding
    Layout.rightMargin: Style.padding
    spacing: Style.tight

    Each {
        model: root.scrubber.inputs

        RowLayout {
            id: entry

            required property int seat
            required property bool botSteers
            required property string earlier
            required property string latest

            Layout.preferredWidth: 1 // so that all come out equal
            spacing: Style.stroke
            clip: true

            SeatBadge {
                implicitWidth: Style.iconSize
                implicitHeight: Style.iconSize
                hud: root.scrubber.hud
                seat: entry.seat
            }
            Icon {
                visible: entry.botSteers
                size: Style.padding
                glyph: "bot"
                opacity: Style.subdued
                Accessible.role: Accessible.Graphic
                Accessible.name: qsTr("A bot steers")
            }
            Caption {
                text: entry.earlier
                color: Style.muted
                font.letterSpacing: Style.stroke
            }
            Caption {
                Layout.fillWidth: true
                text: entry.latest
                color: Style.accent
                font.weight: Font.Bold
            }
        }
    }
}
