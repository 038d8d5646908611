import Coil
import QtQuick

// The minimap, with a frame round what a flat view shows of it.
Panel {
    id: root

    required property Picture picture
    // Null where it serves several views.
    required property Viewpoint viewpoint
    readonly property rect area: viewpoint && !viewpoint.chases && !(viewpoint.folded && picture.isCube) ? viewpoint.visibleArea : Qt.rect(0, 0, 0, 0)

    implicitWidth: map.width + Style.padding
    implicitHeight: map.height + Style.padding
    radius: Style.radius

    Minimap {
        id: map
        anchors.centerIn: parent
        width: Math.round(implicitWidth * Style.scale)
        height: Math.round(implicitHeight * Style.scale)
        picture: root.picture

        Rectangle {
            x: root.area.x * map.width
            y: root.area.y * map.height
            width: root.area.width * map.width
            height: root.area.height * map.height
            color: "transparent"
            border.color: Style.muted
        }
    }
}
