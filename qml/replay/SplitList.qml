pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// The times of this run beside those of another.
ScrollColumn {
    id: root

    required property ReplaysModel replays
    required property Comparison comparison
    readonly property bool compares: comparison.title !== ""
    signal fileRequested

    component Time: FittedCaption {
        Layout.preferredWidth: Style.barHeight
        Layout.fillHeight: true
        font.pixelSize: Style.smallText
        color: Style.muted
        horizontalAlignment: Text.AlignRight
    }

    spacing: 0
    Component.onCompleted: replays.library.refresh()

    Note {
        padding: Style.gap
        visible: !root.compares
        text: qsTr("Choose another run of this level. It appears as a ghost, with the times of both.")
    }
    Each {
        model: root.compares ? [] : root.replays.otherRuns

        SideRow {
            required property int index
            required property string modelData

            glyph: "replays"
            text: modelData
            tip: modelData
            onClicked: root.replays.compareWith(index)
        }
    }
    SideRow {
        glyph: root.compares ? "close" : "folder"
        text: root.comparison.title || qsTr("Another file…")
        tip: root.compares ? qsTr("Stop comparing") : ""
        onClicked: root.compares ? root.comparison.close() : root.fileRequested()
    }
    RowLayout {
        Layout.alignment: Qt.AlignRight
        Layout.rightMargin: Style.barHeight
        Layout.fillHeight: false
        Layout.preferredHeight: Style.rowHeight
        visible: root.compares
        spacing: 0

        Time {
            text: qsTr("This run")
        }
        Time {
            text: qsTr("Ghost")
        }
    }
    Each {
        model: root.comparison.splits

        RowLayout {
            id: split

            required property string label
            required property string own
            required property string other
            required property string lead
            required property bool isAhead

            Layout.fillHeight: false
            Layout.preferredHeight: Style.margin
            Layout.leftMargin: Style.gap
            spacing: 0

            Caption {
                Layout.fillWidth: true
                text: split.label
            }
            Time {
                text: split.own
                color: Style.text
            }
            Time {
                text: split.other
            }
            Time {
                text: split.lead
                color: split.isAhead ? Style.good : Style.danger
            }
        }
    }
}
