import Coil
import QtQuick
import QtQuick.Layouts
import QtQuick3D

// The picture at the tick under the pointer.
Card {
    id: root

    required property Scrubber scrubber
    required property bool showsLeds
    property alias time: time.text
    property alias note: note.text

    width: 0.75 * Style.formWidth
    padding: Style.tight
    spacing: 0
    radius: Style.radius
    color: Style.backdrop
    border.color: Style.hovered

    // It is drawn at twice the size, which smooths what is thinner than a pixel.
    Item {
        Layout.fillWidth: true
        implicitHeight: 4.5 * Style.rowHeight

        ArenaView {
            width: parent.width / scale
            height: parent.height / scale
            scale: 0.5
            transformOrigin: Item.TopLeft
            renderMode: View3D.Offscreen
            picture: root.scrubber.preview
            in3d: root.scrubber.view.in3d && picture.isCube
            seat: root.scrubber.seat
            showsLeds: root.showsLeds
        }
    }
    RowLayout {
        Layout.margins: Style.tight

        Caption {
            id: time
            font.weight: Font.Bold
        }
        Caption {
            id: note
            Layout.fillWidth: true
            color: Style.accent
            horizontalAlignment: Text.AlignRight
        }
    }
}
