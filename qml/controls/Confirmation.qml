import Coil
import QtQuick

// Asks before something that is hard to take back. Enter accepts and Esc cancels.
// Children go between the message and the buttons.
Sheet {
    id: root

    default property alias details: extra.data
    property alias title: heading.text
    property alias message: caption.text
    property alias acceptText: accept.text
    property alias acceptable: accept.enabled
    // A third way out, such as "Discard" beside "Save". Empty for none.
    property alias otherText: other.text
    readonly property real buttonWidth: (sheetWidth + Theme.gap) / (otherText ? 3 : 2) - Theme.gap
    signal accepted
    signal otherChosen
    signal cancelled

    sheetWidth: 1.25 * Theme.formWidth
    Keys.onEscapePressed: cancelled()

    content: [
        Heading {
            id: heading
            width: root.sheetWidth
            wrapMode: Text.Wrap
        },
        Caption {
            id: caption
            width: root.sheetWidth
            visible: text !== ""
            color: Theme.muted
            wrapMode: Text.Wrap
        },
        Column {
            id: extra
            width: root.sheetWidth
            spacing: Theme.tight
        },
        Row {
            topPadding: Theme.gap
            spacing: Theme.gap

            PushButton {
                width: root.buttonWidth
                text: qsTr("Cancel")
                onClicked: root.cancelled()
            }
            PushButton {
                id: other
                width: root.buttonWidth
                visible: text !== ""
                onClicked: root.otherChosen()
            }
            PushButton {
                id: accept
                width: root.buttonWidth
                primary: true
                focus: true
                onClicked: root.accepted()
            }
        }
    ]
}
