import Coil
import QtQuick

// Today's level and the streak, in the row of modes.
Pressable {
    id: root

    required property DailyModel daily

    text: qsTr("Daily")
    tip: daily.summary
    Accessible.description: daily.summary

    Image {
        anchors.fill: parent
        anchors.margins: Style.gap
        anchors.bottomMargin: Style.rowHeight
        source: width > 0 && height > 0 ? root.daily.picture : ""
        sourceSize.width: 2 * Style.thumbnailWidth
        sourceSize.height: 1.25 * Style.thumbnailWidth
        fillMode: Image.PreserveAspectFit
    }
    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Style.gap
        spacing: Style.tight

        Icon {
            visible: root.daily.shareText !== ""
            glyph: "cleared"
            size: Style.padding
        }
        Caption {
            text: root.text
            font.weight: Font.Bold
        }
        Icon {
            visible: root.daily.streak > 0
            glyph: "flame"
            size: Style.padding
        }
        Caption {
            visible: root.daily.streak > 0
            text: root.daily.streak
            color: Style.accent
            font.weight: Font.Bold
        }
    }

    background: Rectangle {
        radius: Style.panelRadius
        color: Style.accentWash
        border.color: root.activeFocus ? Style.accent : root.hovered ? Style.muted : Style.line
        border.width: root.activeFocus ? 3 : 1
    }
}
