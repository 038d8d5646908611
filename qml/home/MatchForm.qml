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

    RowLayout {
        Heading {
            Layout.fillWidth: true
            Layout.minimumWidth: Math.min(implicitWidth, Style.formWidth / 2)
            leftPadding: Style.gap
            text: root.home.title
        }
        BarButton {
            implicitHeight: root.roomy ? Style.controlHeight : Style.rowHeight
            text: root.home.scores.record !== "" ? qsTr("Best: %1 by %2").arg(root.home.scores.record).arg(root.home.scores.holder) : qsTr("Best scores")
            onClicked: root.scoresRequested()
        }
    }
    ScrollColumn {
        spacing: 0

        Paragraph {
            Layout.minimumHeight: root.roomy ? 2 * Style.rowHeight : Style.controlHeight + Style.gap
            bottomPadding: Style.tight
            leftPadding: Style.gap
            text: root.home.goal
            verticalAlignment: Text.AlignTop
        }
        Each {
            model: root.home.options

            Chooser {
                required property int index

                implicitHeight: root.roomy ? Style.controlHeight : Style.rowHeight
                enabled: choices.length > 1
                onPicked: choice => root.home.choose(index, choice)
            }
        }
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
