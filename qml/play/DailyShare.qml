import Coil
import QtQuick
import QtQuick.Layouts

// The streak, and once the daily level is cleared, a button that copies a line about it.
RowLayout {
    id: root

    required property DailyModel daily
    property string copied

    spacing: Style.gap

    Icon {
        glyph: "flame"
    }
    Paragraph {
        text: root.daily.streak > 0 ? qsTr("%n days in a row", "", root.daily.streak) : qsTr("Clear today's level to start a streak.")
        color: root.daily.streak > 0 ? Style.accent : Style.muted
    }
    PushButton {
        Layout.fillWidth: false
        visible: root.daily.shareText !== ""
        text: root.copied === root.daily.shareText ? qsTr("Copied") : qsTr("Copy to share")
        tip: root.daily.shareText
        onClicked: {
            root.daily.copyShareText();
            root.copied = root.daily.shareText;
        }
    }
}
