import Coil
import QtQuick
import QtQuick.Layouts
import QtQuick.Window

// One seat of the join screen.
Panel {
    id: root

    required property LobbyModel lobby
    required property int index
    required property bool vacant
    required property string name
    required property string device
    required property int colour
    required property int team
    required property int grade
    readonly property color tint: SeatPalette.colourAt(colour)

    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: Style.sideWidth
    color: vacant ? "transparent" : Style.panel
    border.color: vacant || grade >= 0 ? Style.line : tint
    border.width: Style.stroke
    Accessible.role: Accessible.Grouping
    Accessible.name: vacant ? qsTr("Free seat") : name
    // A hidden button would go on taking Enter.
    onVacantChanged: {
        for (let item = Window.activeFocusItem; item; item = item.parent)
            if (item === root)
                forceActiveFocus();
    }

    Pressable {
        anchors.fill: parent
        visible: root.vacant
        text: qsTr("Add a bot")
        focusPolicy: Qt.TabFocus
        onClicked: root.lobby.addBot()

        contentItem: Caption {
            text: qsTr("+ Add a bot")
            color: Style.muted
            horizontalAlignment: Text.AlignHCenter
        }
        background: FocusRing {
            visible: (parent as Pressable).visualFocus || (parent as Pressable).hovered
        }
    }
    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Style.gap
        visible: !root.vacant
        spacing: Style.tight

        RowLayout {
            spacing: 0

            Caption {
                Layout.fillWidth: true
                leftPadding: Style.gap
                text: root.name
                font.weight: Font.Bold
            }
            IconButton {
                implicitWidth: Style.rowHeight
                implicitHeight: Style.rowHeight
                focusPolicy: Qt.TabFocus
                glyph: "close"
                text: qsTr("Remove")
                onClicked: root.lobby.remove(root.index)
            }
        }
        Pressable {
            Layout.fillWidth: true
            Layout.fillHeight: true
            focusPolicy: Qt.TabFocus
            text: qsTr("Next colour")
            onClicked: root.lobby.stepColour(root.index, 1)

            background: FocusRing {
                visible: (parent as Pressable).visualFocus
            }

            Rectangle {
                anchors.centerIn: parent
                width: 0.75 * parent.width
                height: Math.min(Style.rowHeight, parent.height)
                radius: height / 2
                color: root.tint
                opacity: root.grade < 0 ? 1 : Style.subdued

                Image {
                    anchors.right: parent.right
                    anchors.verticalCenter: parent.verticalCenter
                    source: "qrc:/art/eyes.svg"
                    sourceSize.height: 1.4 * parent.height
                }
            }
        }
        SmallCaption {
            Layout.fillWidth: true
            Layout.preferredHeight: Style.rowHeight
            visible: root.grade < 0
            text: root.device
            horizontalAlignment: Text.AlignHCenter
        }
        Dropdown {
            Layout.fillWidth: true
            visible: root.grade >= 0
            text: qsTr("Skill")
            choices: root.lobby.grades
            chosen: root.grade
            onPicked: choice => root.lobby.setGrade(root.index, choice)
        }
        Dropdown {
            Layout.fillWidth: true
            text: qsTr("Team")
            choices: root.lobby.teams
            chosen: root.team
            onPicked: choice => root.lobby.setTeam(root.index, choice)
        }
    }
}
