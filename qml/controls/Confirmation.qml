import Coil
import QtQuick
import QtQuick.Layouts

// Asks before something that is hard to take back. Enter accepts and Esc cancels.
// Children go between the message and the buttons.
Sheet {
    id: root

    default property alias details: body.content
    property alias title: heading.text
    property alias message: caption.text
    property alias acceptText: accept.text
    property alias acceptable: accept.enabled
    // A third way out, such as "Discard" beside "Save". Empty for none.
    property alias otherText: other.text
    signal accepted
    signal otherChosen
    signal cancelled

    sheetWidth: 1.25 * Style.formWidth
    Accessible.name: title
    Accessible.description: message
    Keys.onEscapePressed: cancelled()

    content: [
        Heading {
            id: heading
            Layout.fillWidth: true
            wrapMode: Text.Wrap
        },
        ScrollColumn {
            id: body

            Paragraph {
                id: caption
            }
        },
        RowLayout {
            Layout.topMargin: Style.gap
            spacing: Style.gap

            PushButton {
                text: qsTr("Cancel")
                onClicked: root.cancelled()
            }
            PushButton {
                id: other
                visible: text !== ""
                onClicked: root.otherChosen()
            }
            PushButton {
                id: accept
                primary: true
                focus: true
                onClicked: root.accepted()
            }
        }
    ]
}
