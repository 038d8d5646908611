import Coil
import QtQuick
import QtQuick.Layouts

// The players of a replay, whose cameras can be chosen.
ScrollColumn {
    id: root

    required property Scrubber scrubber
    signal chosen(int seat, bool directed)

    spacing: 0

    RowLayout {
        spacing: 0

        SideRow {
            implicitWidth: Style.thumbnailWidth
            visible: !root.scrubber.isSolo
            glyph: "replays"
            text: qsTr("Director")
            shortcut: "F"
            lit: root.scrubber.seat < 0 && root.scrubber.directed
            onClicked: root.chosen(-1, true)
        }
        SideRow {
            implicitWidth: Style.thumbnailWidth
            glyph: "camera"
            text: qsTr("Free camera")
            shortcut: "F"
            lit: root.scrubber.seat < 0 && !root.scrubber.directed
            onClicked: root.chosen(-1, false)
        }
    }
    Standings {
        Layout.fillHeight: false
        hud: root.scrubber.hud
        columns: hud.seatCount > 4 ? 2 : 1
        rowHeight: columns > 1 ? Style.rowHeight : Style.rowHeight + Style.tight
        showsDeaths: true
        choosable: true
        chosenSeat: root.scrubber.seat
        onChosen: seat => root.chosen(seat, false)
    }
    Abilities {
        Layout.fillHeight: false
        Layout.topMargin: Style.gap
        Layout.leftMargin: Style.gap
        visible: onlySeat >= 0
        hud: root.scrubber.hud
        onlySeat: root.scrubber.seat
    }
}
