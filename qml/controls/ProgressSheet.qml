import Coil
import QtQuick

// Long work that holds up its page until it is done or cancelled.
Sheet {
    id: root

    property alias title: heading.text
    property alias detail: caption.text
    // From 0 to 1.
    required property real progress
    signal cancelled

    sheetWidth: 1.25 * Theme.formWidth
    Keys.onEscapePressed: cancelled()

    Heading {
        id: heading
        width: parent.width
    }
    Caption {
        id: caption
        width: parent.width
        color: Theme.muted
        elide: Text.ElideMiddle
    }
    Item {
        width: parent.width
        height: Theme.controlHeight

        ProgressBar {
            anchors.verticalCenter: parent.verticalCenter
            width: percent.x
            value: root.progress
            Accessible.name: root.title
        }
        Caption {
            id: percent
            anchors.right: parent.right
            width: Theme.barHeight
            height: parent.height
            text: qsTr("%1%").arg(Math.floor(root.progress * 100))
            horizontalAlignment: Text.AlignRight
        }
    }
    PushButton {
        width: parent.width
        text: qsTr("Cancel")
        shortcut: qsTr("Esc")
        focus: true
        onClicked: root.cancelled()
    }
}
