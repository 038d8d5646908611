pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Templates as T

// What the live checks have found. A click shows a finding's cell.
Rectangle {
    id: root

    required property LiveChecks checks
    signal touched

    height: list.y + list.height
    color: Theme.panel

    Icon {
        id: icon
        x: Theme.padding
        anchors.verticalCenter: title.verticalCenter
        glyph: list.count === 0 ? "check" : "warning"
        opacity: Theme.subdued
    }
    Caption {
        id: title
        anchors.left: icon.right
        anchors.leftMargin: Theme.gap
        height: Theme.controlHeight
        text: list.count === 0 ? qsTr("No problems") : list.count === 1 ? qsTr("1 problem") : qsTr("%1 problems").arg(list.count)
        color: list.count === 0 ? Theme.muted : Theme.text
    }

    ListView {
        id: list
        y: title.height
        width: root.width
        height: Math.min(count, 3) * Theme.barHeight
        model: root.checks.findings
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        T.ScrollBar.vertical: ScrollBar {}

        delegate: Pressable {
            id: finding

            required property int index
            required property bool isError
            required property string cause
            required property string place

            width: list.width
            height: Theme.barHeight
            focusPolicy: Qt.TabFocus
            text: cause
            tip: detail.truncated ? cause : ""
            onPressed: root.touched()
            onClicked: root.checks.visit(index)

            background: Rectangle {
                color: Theme.hovered
                visible: finding.hovered || finding.visualFocus
            }

            Column {
                x: Theme.padding
                width: finding.width - 2 * x
                topPadding: Theme.tight

                Note {
                    text: (finding.isError ? qsTr("Error") : qsTr("Warning")) + (finding.place ? qsTr(" at %1").arg(finding.place) : "")
                    color: finding.isError ? Theme.danger : Theme.accent
                    font.weight: Font.Bold
                }
                Note {
                    id: detail
                    width: parent.width
                    text: finding.cause
                    color: Theme.text
                    maximumLineCount: 2
                }
            }
        }
    }
}
