pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// What is met for the first time, in a row of cards.
Row {
    id: root

    required property LessonsModel lessons
    readonly property int count: cards.count

    height: Style.barHeight + Math.max(count - 1, 0) * Style.padding
    spacing: Style.gap

    Each {
        id: cards
        model: root.lessons.cards

        Panel {
            id: card

            required property string title
            required property string advice
            required property url picture

            width: (root.width + root.spacing) / root.count - root.spacing
            height: root.height
            radius: Style.radius
            border.color: Style.accent

            Announcement {
                text: Format.fill(qsTr("%1. %2"), card.title, card.advice)
            }
            GridLayout {
                anchors.fill: parent
                anchors.margins: Style.tight
                anchors.leftMargin: Style.gap
                columns: 2
                columnSpacing: Style.gap
                rowSpacing: 0

                Rectangle {
                    Layout.rowSpan: 2
                    implicitWidth: Style.controlHeight
                    implicitHeight: Style.controlHeight
                    radius: Style.radius
                    color: Style.hovered

                    Image {
                        anchors.fill: parent
                        anchors.margins: Style.tight
                        source: card.picture
                        sourceSize.width: Style.controlHeight
                        sourceSize.height: Style.controlHeight
                    }
                }
                Caption {
                    Layout.fillWidth: true
                    Layout.preferredHeight: Style.iconSize
                    text: card.title
                    color: Style.accent
                    font.weight: Font.Bold
                }
                FittedCaption {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    text: card.advice
                    verticalAlignment: Text.AlignTop
                }
            }
        }
    }
}
