pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// Beside the view: the players, the moments and bookmarks, the statistics and the splits.
Item {
    id: root

    enum Tab {
        Moments,
        Statistics,
        Third
    }

    required property ReplaysModel replays
    required property Scrubber scrubber
    readonly property MarkersModel markers: scrubber.markers
    readonly property Transport transport: scrubber.transport
    readonly property int nearest: list.count > 0 ? markers.rowNear(transport.tick, transport.last) : -1
    // The third tab has the splits of a solo run, or else the players if they lack room above the tabs.
    readonly property bool hasSplits: scrubber.isSolo && !scrubber.isClip
    readonly property bool hasPlayersTab: !scrubber.isSolo && height < Style.formWidth + 4 * Style.rowHeight
    readonly property int tab: tabs.current < tabs.count ? tabs.current : ScrubberSide.Moments
    // What the timeline's graph shows.
    property int measure: TimelineGraph.Score
    // The tick of the bookmark whose note is being written.
    property int noted: -1
    // Gives up the keys, which saves an open note. That must come before whatever moves the rows.
    signal released
    signal otherFileRequested

    function follow(seat: int, directed: bool) {
        released();
        scrubber.directed = directed;
        scrubber.seat = seat;
    }
    function addBookmark() {
        released();
        transport.pause();
        tabs.current = ScrubberSide.Moments;
        const row = markers.addBookmark(transport.tick);
        if (row < 0)
            return;
        list.positionViewAtIndex(row, ListView.Contain);
        noted = transport.tick;
    }

    implicitWidth: Style.formWidth - Style.margin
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
        spacing: Style.tight

        Note {
            leftPadding: Style.gap
            visible: text !== ""
            text: root.scrubber.damage
            warns: true
        }
        CameraList {
            Layout.fillHeight: false
            visible: !root.hasPlayersTab
            scrubber: root.scrubber
            onChosen: (seat, directed) => root.follow(seat, directed)
        }
        TabBar {
            id: tabs
            Layout.fillHeight: false
            titles: [qsTr("Moments"), qsTr("Statistics"), root.scrubber.isSolo ? qsTr("Splits") : qsTr("Players")]
            count: root.hasSplits || root.hasPlayersTab ? 3 : 2
        }
        RowLayout {
            Layout.fillHeight: false
            visible: root.tab !== ScrubberSide.Third
            spacing: Style.tight

            Dropdown {
                Layout.fillWidth: true
                implicitWidth: Style.thumbnailWidth
                visible: root.tab === ScrubberSide.Moments
                Accessible.name: qsTr("Kind of moment")
                choices: [qsTr("Everything"), qsTr("Deaths"), qsTr("Progress"), qsTr("Who steers"), qsTr("Bookmarks")]
                chosen: root.markers.filter
                onPicked: choice => {
                    root.released();
                    root.markers.filter = choice;
                }
            }
            Dropdown {
                Layout.fillWidth: true
                implicitWidth: Style.thumbnailWidth
                visible: root.tab === ScrubberSide.Statistics
                Accessible.name: qsTr("Graph")
                choices: [qsTr("Score graph"), qsTr("Length graph"), qsTr("Speed graph")]
                chosen: root.measure
                onPicked: choice => {
                    root.released();
                    root.measure = choice;
                }
            }
            Dropdown {
                Layout.fillWidth: true
                implicitWidth: Style.thumbnailWidth
                visible: !root.scrubber.isSolo
                Accessible.name: qsTr("Player")
                choices: [qsTr("All players"), ...root.markers.names]
                chosen: root.markers.seat + 1
                onPicked: choice => {
                    root.released();
                    root.markers.seat = choice - 1;
                }
            }
        }
        ScrollList {
            id: list
            Layout.minimumHeight: 2 * Style.rowHeight
            Layout.rightMargin: -Style.padding
            visible: root.tab === ScrubberSide.Moments
            keyNavigationEnabled: false
            currentIndex: -1
            model: root.markers.rows

            Note {
                width: column.width
                padding: Style.gap
                visible: list.count === 0
                text: qsTr("Deaths, goals, rounds and medals appear here. Press M to add a bookmark.")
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
        When {
            holds: root.tab === ScrubberSide.Statistics

            StatisticsList {
                Layout.preferredHeight: 2 * Style.rowHeight
                scrubber: root.scrubber
            }
        }
        When {
            holds: root.tab === ScrubberSide.Third && root.hasSplits

            SplitList {
                Layout.preferredHeight: 2 * Style.rowHeight
                replays: root.replays
                comparison: root.scrubber.comparison
                onFileRequested: root.otherFileRequested()
            }
        }
        When {
            holds: root.tab === ScrubberSide.Third && root.hasPlayersTab

            CameraList {
                scrubber: root.scrubber
                onChosen: (seat, directed) => root.follow(seat, directed)
            }
        }
    }
}
