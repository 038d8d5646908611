pragma ComponentBehavior: Bound
import Coil
import QtQuick

// One view, or one for each person under a strip of their own, in the grid that leaves each the most room.
Item {
    id: root

    required property ViewModel view
    required property HudModel hud
    required property bool showsLeds
    required property bool showsMap
    // The height that stays free below. It changes neither who shares a view nor the grid.
    property real reserve: 0
    // This much more is taken from the last row alone, so that no view has to move.
    property real inset: 0
    // The width that a view would have if all shared it.
    property real sharedWidth: width
    property bool showsScores: false
    readonly property bool split: panes.count > 1
    readonly property real stripHeight: split ? Style.rowHeight : 0
    readonly property int columns: {
        const room = across => Math.min(width / across, height / Math.ceil(panes.count / across) - stripHeight);
        let best = 1;
        for (let across = 2; across <= panes.count; ++across)
            best = room(across) > room(best) ? across : best;
        return best;
    }
    readonly property int rows: Math.max(1, Math.ceil(panes.count / columns))
    readonly property real gutter: split ? Style.tight : 0
    // Each view has this size.
    readonly property rect firstArea: Qt.rect(0, stripHeight, Math.floor(width / columns) - gutter, Math.floor((height - reserve) / rows) - stripHeight)
    property Viewpoint firstViewpoint
    signal snapped(int face)

    // The room is taken at once, so that nothing is covered even for a moment. Further rows would have to move.
    Behavior on reserve {
        id: freeing
        enabled: freeing.targetValue === 0 && root.rows === 1

        NumberAnimation {
            duration: Style.gentle
            easing.type: Easing.OutCubic
        }
    }

    Binding {
        target: root.view
        property: "arenaSize"
        value: Qt.size(root.sharedWidth, root.height)
    }

    Grid {
        columns: root.columns
        columnSpacing: root.gutter

        Each {
            id: panes
            model: root.view.seats

            Column {
                id: pane

                required property int index
                required property int modelData
                readonly property real inset: index >= (root.rows - 1) * root.columns ? root.inset : 0

                Component.onCompleted: {
                    if (index === 0)
                        root.firstViewpoint = arena.viewpoint;
                }

                SeatStrip {
                    width: root.firstArea.width
                    height: root.stripHeight
                    visible: root.split
                    hud: root.hud
                    seat: pane.modelData
                    showsScore: root.showsScores
                }
                PlayerView {
                    id: arena
                    objectName: "playerView"
                    width: root.firstArea.width
                    height: root.firstArea.height - pane.inset
                    spareHeight: root.rows === 1 ? Math.floor(root.height) - root.stripHeight - height : pane.inset
                    view: root.view
                    seat: pane.modelData < 0 ? root.view.directedSeat : pane.modelData
                    watches: !root.hud.hasPeople
                    showsLeds: root.showsLeds
                    showsMap: root.showsMap

                    Connections {
                        function onSnapped(face: int) {
                            arena.viewpoint.snap(face);
                        }

                        target: root
                    }
                }
            }
        }
    }
}
