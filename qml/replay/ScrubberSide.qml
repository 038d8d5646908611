pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// Beside the view: the players, whose cameras can be chosen, and the markers and bookmarks.
Item {
    id: root

    required property Scrubber scrubber
    readonly property MarkersModel markers: scrubber.markers
    readonly property Transport transport: scrubber.transport
    readonly property int nearest: list.count > 0 ? markers.rowNear(transport.tick, transport.last) : -1
    // The tick of the bookmark whose note is being written.
    property int noted: -1
    // Gives up the keys, which saves an open note. That must come before whatever moves the rows.
    signal released

    function follow(seat: int, directed: bool) {
        released();
        scrubber.directed = directed;
        scrubber.seat = seat;
    }
    function addBookmark() {
        released();
        transport.pause();
        const row = markers.addBookmark(transport.tick);
        if (row < 0)
            return;
        list.positionViewAtIndex(row, ListView.Contain);
        noted = transport.tick;
    }

    component Title: Note {
        Layout.minimumHeight: Style.margin
        leftPadding: Style.gap
    }

    implicitWidth: Style.sideWidth + Style.barHeight
    onNearestChanged: {
        if (!hover.hovered && noted < 0)
            list.positionViewAtIndex(nearest, ListView.Center);
    }

    HoverHandler {
        id: hover
    }

    ColumnLayout {
        id: column
        anchors.fill: parent
        anchors.rightMargin: Style.padding
        anchors.bottomMargin: Style.gap
        spacing: 0

        ScrollColumn {
            Layout.maximumHeight: implicitHeight
            spacing: 0

            Title {
                bottomPadding: Style.gap
                text: root.scrubber.damage
                warns: true
            }
            Title {
                text: qsTr("Camera")
            }
            SideRow {
                visible: !root.scrubber.isSolo
                glyph: "replays"
                text: qsTr("Director")
                shortcut: "F"
                lit: root.scrubber.seat < 0 && root.scrubber.directed
                onClicked: root.follow(-1, true)
            }
            SideRow {
                glyph: "camera"
                text: qsTr("Free")
                shortcut: "F"
                lit: root.scrubber.seat < 0 && !root.scrubber.directed
                onClicked: root.follow(-1, false)
            }
            Standings {
                Layout.fillHeight: false
                hud: root.scrubber.hud
                columns: hud.seatCount * (Style.rowHeight + Style.tight) > root.height / 2 ? 2 : 1
                rowHeight: columns > 1 ? Style.rowHeight : Style.rowHeight + Style.tight
                showsDeaths: true
                choosable: true
                chosenSeat: root.scrubber.seat
                onChosen: seat => root.follow(seat, false)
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
        Title {
            topPadding: Style.gap
            text: qsTr("Markers")
        }
        ScrollList {
            id: list
            Layout.minimumHeight: 2 * Style.rowHeight
            Layout.rightMargin: -Style.padding
            keyNavigationEnabled: false
            currentIndex: -1
            model: root.markers.rows

            Title {
                width: column.width
                visible: list.count === 0
                text: qsTr("Deaths, loops, keys and alarms appear here. Press M to add a bookmark.")
                opacity: 0.7
            }

            delegate: MarkerRow {
                width: column.width
                scrubber: root.scrubber
                writes: isBookmark && tick === root.noted
                onWritingRequested: {
                    root.released();
                    root.noted = tick;
                }
                onRemovalRequested: {
                    root.released();
                    root.markers.removeBookmark(tick);
                }
                onWritten: {
                    root.noted = -1;
                    root.released();
                }
            }
        }
    }
}
