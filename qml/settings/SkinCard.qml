pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// A snake in one skin, which a press puts on.
Pressable {
    id: root

    required property string title
    required property int medals
    required property url crest
    required property url stud
    required property int studSpacing
    required property color colour
    required property bool locked
    required property bool worn
    // Of a cell of the snake, in pixels.
    readonly property int cell: Style.margin

    component Art: Image {
        required property real centre
        required property real side

        anchors.verticalCenter: parent.verticalCenter
        x: centre - side / 2
        width: side
        height: side
        sourceSize.width: side
        sourceSize.height: side
    }

    Layout.fillWidth: true
    implicitWidth: 6.5 * cell
    implicitHeight: Style.thumbnailWidth
    text: locked ? qsTr("%1 · %n medals", "", medals).arg(title) : title
    role: Accessible.RadioButton
    marked: worn

    background: Rectangle {
        radius: Style.radius
        color: root.worn ? Style.accentWash : root.hovered && !root.locked ? Style.hovered : Style.raised
        border.color: root.worn ? Style.accent : "transparent"

        FocusRing {
            visible: root.visualFocus
        }
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Style.gap

        Rectangle {
            id: body
            Layout.alignment: Qt.AlignCenter
            Layout.topMargin: Style.padding
            implicitWidth: 5.4 * root.cell
            implicitHeight: 0.76 * root.cell
            radius: height / 2
            color: root.colour
            opacity: root.locked ? Style.subdued : 1

            Each {
                model: Math.ceil(3 / root.studSpacing)

                Art {
                    required property int index

                    centre: body.width - root.cell * (2.2 + index * root.studSpacing)
                    side: root.cell
                    source: root.stud
                }
            }
            Rectangle {
                anchors.right: parent.right
                anchors.verticalCenter: parent.verticalCenter
                width: root.cell
                height: root.cell
                radius: height / 2
                color: root.colour
            }
            Art {
                centre: body.width - 0.6 * root.cell
                side: 1.36 * root.cell
                source: "qrc:/art/eyes.svg"
            }
            Art {
                centre: body.width - 0.6 * root.cell
                side: 2.04 * root.cell
                source: root.crest
            }
        }
        Caption {
            Layout.alignment: Qt.AlignHCenter | Qt.AlignBottom
            text: root.worn ? qsTr("%1 ✓").arg(root.text) : root.text
            color: root.locked ? Style.muted : Style.text
        }
    }
}
