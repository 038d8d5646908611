pragma ComponentBehavior: Bound
import Coil
import QtQuick

// A view that can be handled, with pointers and a minimap when it does not show everything.
Item {
    id: root

    required property ViewModel view
    required property int seat
    required property bool showsLeds
    // Nobody steers by it.
    property bool watches: true
    property bool showsMap: true
    // How far it may yet grow downwards.
    property real spareHeight: 0
    readonly property Viewpoint viewpoint: arena.viewpoint
    // Further parts of the 3D scene.
    property alias overlays: arena.data

    Component.onCompleted: view.addView(viewpoint)

    ArenaView {
        id: arena
        anchors.fill: parent
        anchors.bottomMargin: -root.spareHeight
        coveredHeight: root.spareHeight
        picture: root.view.picture
        in3d: root.view.in3d
        doughnut: root.view.doughnut
        showsLeds: root.showsLeds
        seat: root.seat
        chases: root.view.chases && root.seat >= 0
        watches: root.watches
    }

    Rectangle {
        anchors.top: parent.bottom
        width: root.width
        height: root.spareHeight
        color: Style.backdrop
    }

    CameraGestures {
        anchors.fill: parent
        viewpoint: root.viewpoint
    }

    SightPointers {
        anchors.fill: parent
        viewpoint: root.watches ? null : root.viewpoint
    }

    When {
        holds: root.showsMap && root.viewpoint.cropped

        MapPanel {
            anchors.right: parent.right
            anchors.bottom: parent.bottom
            anchors.margins: Style.padding
            picture: root.view.picture
            viewpoint: root.viewpoint
        }
    }
}
