pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// What is met for the first time.
ColumnLayout {
    id: root

    required property LessonsModel lessons

    width: Style.formWidth
    spacing: Style.gap

    Repeater {
        model: root.lessons.cards

        Card {
            id: card

            required property string title
            required property string advice
            required property url picture

            Layout.fillWidth: true
            padding: Style.gap + Style.tight
            border.color: Style.accent
            Accessible.role: Accessible.AlertMessage
            Accessible.name: Format.fill(qsTr("%1. %2"), title, advice)

            RowLayout {
                spacing: card.padding

                Rectangle {
                    implicitWidth: Style.barHeight
                    implicitHeight: Style.barHeight
                    radius: Style.radius
                    color: Style.hovered

                    Image {
                        anchors.fill: parent
                        anchors.margins: Style.tight
                        source: card.picture
                        sourceSize.width: Style.barHeight
                        sourceSize.height: Style.barHeight
                    }
                }
                ColumnLayout {
                    spacing: 0

                    Caption {
                        text: card.title
                        color: Style.accent
                        font.weight: Font.Bold
                    }
                    Paragraph {
                        text: card.advice
                        color: Style.text
                    }
                }
            }
        }
    }
}
