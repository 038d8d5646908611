pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// What is met for the first time.
ColumnLayout {
    id: root

    required property LessonsModel lessons
    readonly property bool narrow: width < Style.formWidth
    readonly property int pictureSize: narrow ? Style.rowHeight : Style.barHeight

    spacing: Style.gap

    Repeater {
        model: root.lessons.cards

        Card {
            id: card

            required property string title
            required property string advice
            required property url picture

            Layout.fillWidth: true
            padding: root.narrow ? Style.gap : Style.gap + Style.tight
            border.color: Style.accent
            Accessible.role: Accessible.AlertMessage
            Accessible.name: Format.fill(qsTr("%1. %2"), title, advice)

            // In a narrow card the advice goes below the picture.
            GridLayout {
                columns: 2
                columnSpacing: card.padding
                rowSpacing: root.narrow ? Style.tight : 0

                Rectangle {
                    Layout.rowSpan: root.narrow ? 1 : 2
                    implicitWidth: root.pictureSize
                    implicitHeight: root.pictureSize
                    radius: Style.radius
                    color: Style.hovered

                    Image {
                        anchors.fill: parent
                        anchors.margins: Style.tight
                        source: card.picture
                        sourceSize.width: root.pictureSize
                        sourceSize.height: root.pictureSize
                    }
                }
                Caption {
                    Layout.fillWidth: true
                    text: card.title
                    wrapMode: Text.Wrap
                    color: Style.accent
                    font.weight: Font.Bold
                }
                Paragraph {
                    Layout.columnSpan: root.narrow ? 2 : 1
                    text: card.advice
                    color: Style.text
                    font.pixelSize: root.narrow ? Style.smallText : Style.bodyText
                }
            }
        }
    }
}
