pragma ComponentBehavior: Bound
import Coil
import QtQuick

// The selected mode, its choices, and the button that starts it.
Panel {
    id: root

    required property HomeModel home
    signal scoresRequested

    readonly property bool roomy: height > 15 * Theme.rowHeight

    width: Theme.formWidth

    Column {
        x: Theme.padding
        y: root.roomy ? Theme.margin : Theme.padding
        width: parent.width - 2 * x

        Heading {
            leftPadding: Theme.gap
            text: root.home.title
        }
        Caption {
            width: parent.width
            height: root.roomy ? 2 * Theme.rowHeight : Theme.controlHeight + Theme.gap
            topPadding: Theme.tight
            leftPadding: Theme.gap
            text: root.home.goal
            color: Theme.muted
            wrapMode: Text.Wrap
            verticalAlignment: Text.AlignTop
        }
        Repeater {
            model: root.home.options

            Chooser {
                required property int index

                width: parent.width
                height: root.roomy ? Theme.controlHeight : Theme.rowHeight
                enabled: choices.length > 1
                onPicked: choice => root.home.choose(index, choice)
            }
        }
    }

    Column {
        x: Theme.padding
        width: parent.width - 2 * x
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.padding
        spacing: Theme.gap

        PushButton {
            width: parent.width
            text: root.home.scores.record !== "" ? qsTr("Best: %1 by %2").arg(root.home.scores.record).arg(root.home.scores.holder) : qsTr("Best scores")
            onClicked: root.scoresRequested()
        }
        PushButton {
            width: parent.width
            text: qsTr("Play")
            shortcut: qsTr("Enter")
            primary: true
            onClicked: root.home.play()
        }
    }
}
