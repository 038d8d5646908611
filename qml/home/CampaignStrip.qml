pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// The way to the gallery, and any campaign's levels in a row, with a tick on each that has been cleared.
RowLayout {
    id: root

    required property HomeModel home

    CommandButton {
        text: qsTr("All levels…")
        shortcut: "Ctrl+L"
        onClicked: root.home.galleryRequested()
    }
    Caption {
        Layout.fillWidth: true
        Layout.minimumWidth: Style.thumbnailWidth
        padding: Style.gap
        horizontalAlignment: Text.AlignRight
        text: root.home.campaign
        color: Style.muted
    }
    ListView {
        id: steps
        Layout.fillWidth: true
        Layout.maximumWidth: implicitWidth
        implicitWidth: count * (implicitHeight + spacing)
        implicitHeight: Style.controlHeight
        cacheBuffer: 0 // as in ScrollList
        orientation: ListView.Horizontal
        spacing: Style.gap
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        model: root.home.steps

        delegate: Pressable {
            id: step

            required property int index
            required property string title
            required property int choice
            required property bool cleared
            required property bool chosen

            width: steps.height
            height: width
            text: cleared ? qsTr("%1, cleared").arg(title) : title
            tip: text
            focusPolicy: Qt.NoFocus // The row of levels in the form serves keys and pads.
            onClicked: root.home.chooseLevel(choice)
            onDoubleClicked: root.home.play()

            contentItem: Caption {
                text: step.cleared ? "" : step.index + 1
                font.weight: Font.Bold
                horizontalAlignment: Text.AlignHCenter

                Icon {
                    anchors.centerIn: parent
                    glyph: step.cleared ? "cleared" : ""
                }
            }
            background: Rectangle {
                radius: width / 2
                color: step.hovered ? Style.hovered : step.cleared ? Style.accentWash : Style.raised
                border.color: Style.accent
                border.width: step.chosen ? Style.stroke : 0
            }
        }
    }
}
