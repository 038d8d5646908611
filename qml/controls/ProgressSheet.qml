import Coil
import QtQuick
import QtQuick.Layouts

// Long work that holds up its page until it is done or cancelled.
Sheet {
    id: root

    property alias title: heading.text
    property alias detail: caption.text
    // From 0 to 1.
    required property real progress
    signal cancelled

    sheetWidth: 1.25 * Style.formWidth
    Accessible.name: title
    Keys.onEscapePressed: cancelled()

    Heading {
        id: heading
    }
    Paragraph {
        id: caption
    }
    RowLayout {
        ProgressBar {
            value: root.progress
            Accessible.name: root.title
        }
        Caption {
            Layout.preferredWidth: Style.barHeight
            Layout.preferredHeight: Style.controlHeight
            text: qsTr("%1%").arg(Math.floor(root.progress * 100))
            horizontalAlignment: Text.AlignRight
        }
    }
    PushButton {
        text: qsTr("Cancel")
        shortcut: qsTr("Esc")
        focus: true
        onClicked: root.cancelled()
    }
}
