pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// What the live checks have found. A click shows a finding's cell.
Card {
    id: root

    required property LiveChecks checks
    signal touched

    padding: 0
    spacing: 0
    radius: 0
    border.width: 0

    RowLayout {
        spacing: Theme.gap

        Icon {
            Layout.leftMargin: Theme.padding
            glyph: list.count === 0 ? "check" : "warning"
            opacity: Theme.subdued
        }
        Caption {
            Layout.preferredHeight: Theme.controlHeight
            text: list.count === 0 ? qsTr("No problems") : list.count === 1 ? qsTr("1 problem") : qsTr("%1 problems").arg(list.count)
            color: list.count === 0 ? Theme.muted : Theme.text
        }
    }
    ScrollList {
        id: list
        implicitHeight: Math.min(count, 3) * Theme.barHeight
        model: root.checks.findings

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
            onClicked: root.checks.reveal(index)

            background: Rectangle {
                color: Theme.hovered
                visible: finding.hovered || finding.visualFocus
            }

            Column {
                anchors.fill: parent
                anchors.leftMargin: Theme.padding
                anchors.rightMargin: Theme.padding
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
