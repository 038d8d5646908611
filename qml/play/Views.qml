pragma ComponentBehavior: Bound
import Coil
import QtQuick

// One view, or one for each person, in a grid.
Item {
    id: root

    required property ViewModel view
    required property bool showsLeds
    readonly property int rows: views.count > 3 ? 2 : 1
    readonly property int columns: Math.max(1, Math.ceil(views.count / rows))
    signal snapped(int face)

    Binding {
        target: root.view
        property: "arenaSize"
        value: Qt.size(root.width, root.height)
    }

    Repeater {
        id: views
        model: root.view.seats

        PlayerView {
            id: pane

            required property int index
            required property int modelData

            x: index % root.columns * width
            y: Math.floor(index / root.columns) * height
            width: Math.floor(root.width / root.columns)
            height: Math.floor(root.height / root.rows)
            view: root.view
            seat: modelData
            showsLeds: root.showsLeds

            Connections {
                function onSnapped(face: int) {
                    pane.viewpoint.snap(face);
                }

                target: root
            }
            SeatBadge {
                x: Theme.padding
                y: Theme.gap
                visible: views.count > 1
                seat: pane.seat
            }
        }
    }
}
