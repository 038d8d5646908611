import Coil
import QtQuick
import QtQuick.Layouts

Sheet {
    id: root

    required property DailyModel daily
    signal closed

    sheetWidth: 1.5 * Style.formWidth
    Accessible.name: qsTr("Daily level")
    Keys.onEscapePressed: closed()

    Heading {
        text: qsTr("Daily level")
    }
    Paragraph {
        text: root.daily.date
    }
    Image {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: 0.75 * Style.formWidth
        source: root.daily.picture
        sourceSize.width: root.sheetWidth
        sourceSize.height: 0.75 * Style.formWidth
        fillMode: Image.PreserveAspectFit
    }
    Paragraph {
        text: root.daily.summary
        color: Style.accent
        font.weight: Font.Bold
    }
    Paragraph {
        text: root.daily.goal
        color: Style.text
    }
    Paragraph {
        text: root.daily.standing
    }
    DailyShare {
        daily: root.daily
    }
    RowLayout {
        spacing: Style.gap

        PushButton {
            text: qsTr("Play")
            shortcut: qsTr("Enter")
            primary: true
            focus: true
            onClicked: root.daily.play()
        }
        PushButton {
            text: qsTr("Close")
            shortcut: qsTr("Esc")
            onClicked: root.closed()
        }
    }
}
