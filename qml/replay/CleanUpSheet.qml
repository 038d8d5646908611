import Coil
import QtQuick
import QtQuick.Layouts

Confirmation {
    id: root

    required property ReplayLibrary library
    readonly property list<int> ages: [0, 7, 30, 365] // days

    title: qsTr("Clean up")
    message: qsTr("Moves replays to the trash. Records stay, and so does whatever you have starred, named or bookmarked.")
    acceptText: qsTr("Move to trash")
    acceptable: library.cleanUpCount > 0

    Binding {
        target: root.library
        property: "cleanUpDays"
        value: root.ages[age.chosen]
    }
    Chooser {
        id: age
        label: qsTr("Older than")
        choices: [qsTr("Now"), qsTr("A week"), qsTr("A month"), qsTr("A year")]
        chosen: 2
        onPicked: choice => chosen = choice
    }
    Caption {
        Layout.preferredHeight: Style.rowHeight
        leftPadding: Style.gap
        text: root.acceptable ? qsTr("%L1 of %L2 would go, with %3.").arg(root.library.cleanUpCount).arg(root.library.total).arg(root.library.cleanUpSize) : qsTr("None would go.")
        color: Style.accent
    }
}
