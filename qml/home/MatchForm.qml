pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// The selected mode, its choices, and the button that starts it.
Card {
    id: root

    required property HomeModel home
    required property bool roomy
    signal scoresRequested
    signal partyRequested

    implicitWidth: Style.formWidth

    ScrollColumn {
        spacing: 0

        Heading {
            leftPadding: Style.gap
            topPadding: root.roomy ? Style.gap : 0
            text: root.home.title
        }
        Paragraph {
            Layout.minimumHeight: root.roomy ? 2 * Style.rowHeight : Style.controlHeight + Style.gap
            topPadding: Style.tight
            leftPadding: Style.gap
            text: root.home.goal
            maximumLineCount: root.home.twisted ? 3 : 99 // so that the choices stay in view
            verticalAlignment: Text.AlignTop
        }
        Repeater {
            model: root.home.options

            Chooser {
                required property int index

                implicitHeight: root.roomy ? Style.controlHeight : Style.rowHeight
                enabled: choices.length > 1
                onPicked: choice => root.home.choose(index, choice)
            }
        }
    }
    PushButton {
        text: root.home.scores.record !== "" ? qsTr("Best: %1 by %2").arg(root.home.scores.record).arg(root.home.scores.holder) : qsTr("Best scores")
        onClicked: root.scoresRequested()
    }
    RowLayout {
        spacing: Style.gap

        PushButton {
            text: qsTr("Invite phones")
            onClicked: root.partyRequested()
        }
        PushButton {
            text: qsTr("Play")
            shortcut: qsTr("Enter")
            primary: true
            onClicked: root.home.play()
        }
    }
}
