pragma ComponentBehavior: Bound
import Coil
import QtQuick

// Beside the view: the players, whose cameras can be chosen, and the markers and bookmarks.
Item {
    id: root

    required property Scrubber scrubber
    readonly property Moments moments: scrubber.moments
    readonly property Transport transport: scrubber.transport
    readonly property int nearest: list.count > 0 ? moments.rowNear(transport.tick, transport.last) : -1
    // The tick of the bookmark whose note is being written.
    property int noted: -1
    // Gives up the keys, which saves an open note. That must come before whatever moves the rows.
    signal released

    function follow(seat: int) {
        released();
        scrubber.seat = seat;
    }
    function addBookmark() {
        released();
        transport.pause();
        const row = moments.addBookmark(transport.tick);
        if (row < 0)
            return;
        list.positionViewAtIndex(row, ListView.Contain);
        noted = transport.tick;
    }

    component Title: Caption {
        width: root.width - Theme.padding
        height: Theme.margin
        leftPadding: Theme.gap
        color: Theme.muted
        font.pixelSize: Theme.smallText
    }

    implicitWidth: Theme.sideWidth + Theme.barHeight
    onNearestChanged: {
        if (!hover.hovered && noted < 0)
            list.positionViewAtIndex(nearest, ListView.Center);
    }

    HoverHandler {
        id: hover
    }

    Column {
        id: upper
        width: parent.width - Theme.padding

        Title {
            height: implicitHeight
            bottomPadding: Theme.gap
            visible: root.scrubber.damage !== ""
            text: root.scrubber.damage
            color: Theme.accent
            wrapMode: Text.Wrap
        }
        Tally {
            leftPadding: Theme.gap
            height: Theme.controlHeight
            visible: text !== ""
            glyph: root.scrubber.goalGlyph
            label: qsTr("Progress")
            text: root.scrubber.goal
        }
        Title {
            text: qsTr("Camera")
        }
        SideRow {
            glyph: "camera"
            width: upper.width
            text: qsTr("Free")
            shortcut: "F"
            lit: root.scrubber.seat < 0
            onClicked: root.follow(-1)
        }
        Grid {
            id: seats
            columns: standings.count > 4 ? 2 : 1

            Repeater {
                id: standings
                model: root.scrubber.standings

                SideRow {
                    id: player

                    required property int seat
                    required property string name
                    required property bool alive
                    required property int score

                    width: upper.width / seats.columns
                    text: seats.columns === 1 ? name : score
                    tip: qsTr("Follow %1 (F)").arg(name)
                    figure: seats.columns === 1 ? score : ""
                    lit: root.scrubber.seat === seat
                    Accessible.name: Format.fill(qsTr("%1, %2 points"), name, score)
                    onClicked: root.follow(seat)

                    SeatBadge {
                        anchors.left: parent.left
                        anchors.leftMargin: Theme.tight + Theme.tight / 2
                        anchors.verticalCenter: parent.verticalCenter
                        seat: player.seat
                        opacity: player.alive ? 1 : Theme.dimmed
                    }
                }
            }
        }
        Title {
            height: Theme.rowHeight
            topPadding: Theme.gap
            text: qsTr("Moments")
        }
        Title {
            height: implicitHeight
            visible: list.count === 0
            text: qsTr("Deaths, loops, keys and alarms appear here. Press M to add a bookmark.")
            wrapMode: Text.Wrap
            opacity: 0.7
        }
    }

    ScrollList {
        id: list
        anchors.fill: parent
        anchors.topMargin: upper.height
        anchors.bottomMargin: Theme.gap
        keyNavigationEnabled: false
        currentIndex: -1
        model: root.moments.rows

        delegate: MomentRow {
            width: upper.width
            scrubber: root.scrubber
            writes: isBookmark && tick === root.noted
            onWritingRequested: {
                root.released();
                root.noted = tick;
            }
            onRemovalRequested: {
                root.released();
                root.moments.removeBookmark(tick);
            }
            onWritten: {
                root.noted = -1;
                root.released();
            }
        }
    }
}
