pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick3D

// The palette's little map, with a button over each stamp.
Item {
    id: root

    required property StampPalette stamps
    // The view leaves this many cells of room round a map.
    readonly property real rim: 1.3
    readonly property vector2d cells: stamps.picture.faceSize
    readonly property real cell: implicitWidth / (cells.x + rim)
    signal touched

    implicitHeight: Math.ceil(cell * (cells.y + rim))

    ArenaView {
        anchors.fill: parent
        picture: root.stamps.picture
        renderMode: View3D.Offscreen // drawn only when it changes
    }

    Each {
        model: root.stamps.titles

        Pressable {
            id: button

            required property int index
            required property string modelData

            x: root.cell * (root.rim / 2 + 0.5 + 2 * (index % root.stamps.columns))
            y: root.cell * (root.rim / 2 + 0.7 + 2 * Math.floor(index / root.stamps.columns))
            width: 2 * root.cell
            height: width
            focusPolicy: Qt.TabFocus
            text: modelData
            tip: index < 9 ? Format.fill(qsTr("%1 (%2)"), text, index + 1) : text
            role: Accessible.RadioButton
            marked: index === root.stamps.chosen
            onPressed: root.touched()
            onClicked: root.stamps.chooseOnPage(index)

            FittedCaption {
                anchors.bottom: parent.bottom
                anchors.horizontalCenter: parent.horizontalCenter
                width: button.width
                height: Style.margin
                text: root.stamps.labels[button.index] ?? ""
                font.pixelSize: Style.tinyText
                verticalAlignment: Text.AlignBottom
                minimumPixelSize: 0.7 * Style.tinyText
                horizontalAlignment: Text.AlignHCenter
                style: Text.Outline
                styleColor: Style.scrim
            }
            FocusRing {
                visible: button.index === root.stamps.chosen || button.hovered || button.visualFocus
                border.color: button.index === root.stamps.chosen ? Style.accent : Style.muted
            }
        }
    }
}
