import Coil
import QtQuick

ArrowScope {
    id: root

    required property bool inSettings
    signal chosen(bool settings)

    width: Theme.railWidth

    Rectangle {
        anchors.fill: parent
        color: Theme.panel
    }

    Icon {
        id: logo
        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.margin
        glyph: "coil"
        size: Theme.controlHeight
    }

    RailButton {
        anchors.top: logo.bottom
        anchors.topMargin: Theme.margin
        text: qsTr("Play")
        glyph: "play"
        current: !root.inSettings
        onClicked: root.chosen(false)
    }

    RailButton {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.padding
        text: qsTr("Settings")
        glyph: "settings"
        shortcut: qsTr("Ctrl+,")
        current: root.inSettings
        onClicked: root.chosen(true)
    }
}
