import Coil
import QtQuick
import QtQuick.Layouts

// The text before a level of a campaign, beside its picture.
ArrowScope {
    id: root

    required property Story story

    Component.onCompleted: {
        forceActiveFocus();
        TapGuard.protect(root, false);
    }
    Keys.onPressed: event => keyMap.press(event)

    KeyMap {
        id: keyMap

        KeyAction {
            keys: ["Esc"]
            text: qsTr("Not now")
            onTriggered: root.story.leave()
        }
    }

    // An arena is drawn even while its page is hidden.
    Rectangle {
        anchors.fill: parent
        color: Style.backdrop
    }

    RowLayout {
        anchors.centerIn: parent
        width: Math.min(root.width - 4 * Style.margin, 3.25 * Style.formWidth)
        spacing: 2 * Style.margin

        LevelThumbnail {
            Layout.preferredWidth: Math.min(pixelWidth, 0.4 * root.width)
            pixelWidth: 1.5 * Style.formWidth
            picture: root.story.picture
        }
        ColumnLayout {
            Layout.maximumHeight: root.height - 2 * Style.margin
            spacing: Style.gap

            Paragraph {
                text: root.story.place
                color: Style.accent
                font.weight: Font.Bold
            }
            Heading {
                Layout.fillWidth: true
                text: root.story.title
            }
            ScrollColumn {
                Paragraph {
                    text: root.story.text
                    color: Style.text
                    font.pixelSize: Style.leadText
                    lineHeight: 1.25
                }
            }
            RowLayout {
                Layout.topMargin: Style.padding
                spacing: Style.gap

                PushButton {
                    text: qsTr("Play")
                    shortcut: qsTr("Enter")
                    primary: true
                    focus: true
                    onClicked: root.story.goOn()
                }
                PushButton {
                    text: qsTr("Not now")
                    shortcut: qsTr("Esc")
                    onClicked: root.story.leave()
                }
            }
        }
    }
}
