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
        spacing: Style.gap

        Icon {
            Layout.leftMargin: Style.padding
            glyph: list.count === 0 ? "check" : "warning"
            opacity: Style.subdued
        }
        Caption {
            Layout.preferredHeight: Style.controlHeight
            text: list.count === 0 ? qsTr("No problems") : qsTr("%n problems", "", list.count)
            color: list.count === 0 ? Style.muted : Style.text
        }
    }
    ScrollList {
        id: list
        implicitHeight: Math.min(count, 3) * Style.barHeight
        model: root.checks.findings

        delegate: Pressable {
            id: finding

            required property int index
            required property bool isError
            required property string cause
            required property string place

            width: list.width
            height: Style.barHeight
            focusPolicy: Qt.TabFocus
            text: cause
            tip: detail.truncated ? cause : ""
            onPressed: root.touched()
            onClicked: root.checks.reveal(index)

            background: Rectangle {
                color: Style.hovered
                visible: finding.hovered || finding.visualFocus
            }

            Column {
                anchors.fill: parent
                anchors.leftMargin: Style.padding
                anchors.rightMargin: Style.padding
                topPadding: Style.tight

                Note {
                    text: finding.place ? (finding.isError ? qsTr("Error at %1") : qsTr("Warning at %1")).arg(finding.place) : finding.isError ? qsTr("Error") : qsTr("Warning")
                    color: finding.isError ? Style.danger : Style.accent
                    font.weight: Font.Bold
                }
                Note {
                    id: detail
                    width: parent.width
                    text: finding.cause
                    color: Style.text
                    maximumLineCount: 2
                }
            }
        }
    }
}
