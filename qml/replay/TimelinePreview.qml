import Coil
import QtQuick
import QtQuick3D

// The picture at the tick under the pointer.
Panel {
    id: root

    required property Scrubber scrubber
    required property bool showsLeds
    property alias time: time.text
    property alias note: note.text

    width: 0.75 * Theme.formWidth
    height: time.y + time.height
    radius: Theme.radius
    color: Theme.backdrop
    border.color: Theme.hovered

    // It is drawn at twice the size, which smooths what is thinner than a pixel.
    ArenaView {
        id: view
        x: Theme.tight
        y: Theme.tight
        width: (parent.width - 2 * x) / scale
        height: Theme.formWidth - Theme.rowHeight
        scale: 0.5
        transformOrigin: Item.TopLeft
        renderMode: View3D.Offscreen
        picture: root.scrubber.preview
        in3d: root.scrubber.view.in3d && picture.isCube
        seat: root.scrubber.seat
        showsLeds: root.showsLeds
    }
    Caption {
        id: time
        x: Theme.gap
        y: view.y + view.height * view.scale
        height: Theme.rowHeight
        font.weight: Font.Bold
    }
    Caption {
        id: note
        anchors.left: time.right
        anchors.right: parent.right
        anchors.margins: Theme.gap
        y: time.y
        height: time.height
        color: Theme.accent
        horizontalAlignment: Text.AlignRight
    }
}
