pragma ComponentBehavior: Bound
import Coil
import QtQuick

// A view that can be handled, with a minimap when it does not show everything.
Item {
    id: root

    required property ViewModel view
    required property int seat
    required property bool showsLeds
    readonly property Viewpoint viewpoint: arena.viewpoint

    Component.onCompleted: view.addView(viewpoint)

    ArenaView {
        id: arena
        anchors.fill: parent
        picture: root.view.picture
        in3d: root.view.in3d
        showsLeds: root.showsLeds
        seat: root.seat
    }

    CameraGestures {
        anchors.fill: parent
        viewpoint: root.viewpoint
    }

    When {
        holds: root.viewpoint.cropped

        Panel {
            anchors.right: parent.right
            anchors.bottom: parent.bottom
            anchors.margins: Style.padding
            width: map.width + Style.padding
            height: map.height + Style.padding
            radius: Style.radius

            Minimap {
                id: map
                anchors.centerIn: parent
                picture: root.view.picture

                Rectangle {
                    x: root.viewpoint.visibleArea.x * map.width
                    y: root.viewpoint.visibleArea.y * map.height
                    width: root.viewpoint.visibleArea.width * map.width
                    height: root.viewpoint.visibleArea.height * map.height
                    visible: !(root.view.in3d && root.view.picture.isCube)
                    color: "transparent"
                    border.color: Style.muted
                }
            }
        }
    }
}
