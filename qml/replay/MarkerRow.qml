pragma ComponentBehavior: Bound
import Coil
import QtQuick

// A marker or a bookmark in the side list.
Item {
    id: root

    required property int index
    required property int tick
    required property int seat
    required property string glyph
    required property string label
    required property bool isBookmark

    required property Scrubber scrubber
    required property bool writes
    readonly property int leadIn: scrubber.markers.leadInTo(tick, isBookmark)
    readonly property bool showsButtons: isBookmark && hover.hovered
    signal writingRequested
    signal written
    signal removalRequested

    height: Style.controlHeight

    HoverHandler {
        id: hover
    }
    SideRow {
        anchors.fill: parent
        figureWidth: (root.isBookmark ? 2 : 1) * Style.rowHeight
        lineCount: 2
        glyph: root.glyph
        text: root.label || qsTr("Bookmark")
        tip: root.label
        figure: root.showsButtons ? "" : root.scrubber.transport.clock(root.tick)
        lit: root.scrubber.transport.tick >= root.leadIn && root.scrubber.transport.tick <= root.tick
        onClicked: root.scrubber.transport.seek(root.leadIn)

        Rectangle {
            anchors.verticalCenter: parent.verticalCenter
            width: Style.stroke + 1
            height: Style.margin
            radius: width / 2
            visible: root.seat >= 0 && !root.scrubber.isSolo
            color: SeatPalette.colourAt(root.scrubber.hud.colours[root.seat] ?? 0)
        }
    }

    When {
        holds: root.showsButtons && !root.writes

        Row {
            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter

            IconButton {
                width: Style.rowHeight
                height: width
                glyph: "rename"
                text: qsTr("Write a note")
                onClicked: root.writingRequested()
            }
            IconButton {
                width: Style.rowHeight
                height: width
                glyph: "trash"
                text: qsTr("Remove the bookmark")
                shortcut: "Del"
                onClicked: root.removalRequested()
            }
        }
    }
    When {
        holds: root.writes

        InlineField {
            width: root.width
            glyph: "bookmark"
            text: root.label
            placeholderText: qsTr("A note, then Enter")
            onCommitted: text => {
                if (root.writes) // Otherwise the row has passed to another marker.
                    root.scrubber.markers.setNote(root.tick, text);
            }
            onClosed: root.written()
        }
    }
}
