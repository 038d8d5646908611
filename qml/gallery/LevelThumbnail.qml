import Coil
import QtQuick

// A level's picture on a dark ground. Its size in pixels is fixed, so that no resizing has it drawn again.
Rectangle {
    id: root

    required property url picture
    property int pixelWidth: Style.cardWidth

    implicitWidth: pixelWidth
    implicitHeight: Math.round(width * Style.pictureShape)
    radius: Style.radius
    color: Style.backdrop

    Image {
        anchors.fill: parent
        source: root.picture
        sourceSize.width: root.pixelWidth
        sourceSize.height: root.pixelWidth * Style.pictureShape
        fillMode: Image.PreserveAspectFit
    }
}
