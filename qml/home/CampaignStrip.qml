pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// The way to the gallery, and any campaign's levels in a row, with a tick on each that has been cleared.
RowLayout {
    id: root

    required property HomeModel home
    // The width that it will get.
    required property real room
    readonly property real stepsRoom: room - 2 * (Style.thumbnailWidth + Style.gap)
    readonly property bool roomy: stepsRoom > home.stepCount * Style.barHeight

    CommandButton {
        text: qsTr("All levels…")
        shortcut: "Ctrl+L"
        onClicked: root.home.galleryRequested()
    }
    FittedCaption {
        Layout.fillWidth: true
        Layout.minimumWidth: Style.thumbnailWidth
        Layout.preferredHeight: Style.controlHeight
        rightPadding: Style.tight
        horizontalAlignment: Text.AlignRight
        text: root.home.campaign
        color: Style.muted
    }
    ListView {
        id: steps
        Layout.fillWidth: true
        Layout.minimumWidth: Math.min(implicitWidth, root.stepsRoom)
        Layout.maximumWidth: implicitWidth
        implicitWidth: root.home.stepCount * (implicitHeight + spacing)
        implicitHeight: root.roomy ? Style.controlHeight : Style.margin + Style.stroke
        cacheBuffer: 0 // as in ScrollList
        orientation: ListView.Horizontal
        spacing: root.roomy ? Style.gap : Style.stroke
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
            role: Accessible.RadioButton
            marked: chosen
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
