pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// One view, or one for each person, in a grid.
Item {
    id: root

    required property ViewModel view
    required property HudModel hud
    required property bool showsLeds
    // The height that stays free below, once the views are stacked and so would be covered.
    property real reserve: 0
    readonly property int rows: views.count > 3 ? 2 : 1
    readonly property int columns: Math.max(1, Math.ceil(views.count / rows))
    signal snapped(int face)

    Binding {
        target: root.view
        property: "arenaSize"
        value: Qt.size(root.width, root.height)
    }

    GridLayout {
        anchors.fill: parent
        anchors.bottomMargin: root.rows > 1 ? root.reserve : 0
        columns: root.columns
        columnSpacing: 0
        rowSpacing: 0

        Repeater {
            id: views
            model: root.view.seats

            PlayerView {
                id: pane

                required property int modelData

                Layout.fillWidth: true
                Layout.fillHeight: true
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
                    hud: root.hud
                    anchors.top: parent.top
                    anchors.left: parent.left
                    anchors.margins: Style.gap
                    visible: views.count > 1
                    seat: pane.seat
                }
            }
        }
    }
}
