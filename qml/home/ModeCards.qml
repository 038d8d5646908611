pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// A row of cards, one for each mode.
RowLayout {
    id: root

    required property HomeModel home

    spacing: Style.padding
    activeFocusOnTab: true
    Accessible.role: Accessible.PageTabList
    Accessible.name: qsTr("Mode")
    Accessible.description: home.title
    Keys.onLeftPressed: home.selected -= 1
    Keys.onRightPressed: event => {
        event.accepted = home.selected < modes.count - 1 || event.isAutoRepeat;
        home.selected += 1;
    }

    Each {
        id: modes
        model: root.home.cards

        Pressable {
            id: card

            required property int index
            required property string title
            required property url cover
            readonly property bool selected: index === root.home.selected

            Layout.fillWidth: true
            Layout.fillHeight: true
            text: title
            role: Accessible.PageTab
            marked: selected
            focusPolicy: Qt.NoFocus
            onClicked: {
                root.home.selected = index;
                root.forceActiveFocus();
            }
            onDoubleClicked: root.home.play()

            Image {
                anchors.fill: parent
                anchors.margins: Style.gap
                anchors.bottomMargin: Style.rowHeight
                source: width > 0 && height > 0 ? card.cover : ""
                sourceSize.width: width
                fillMode: Image.PreserveAspectFit
            }
            Caption {
                anchors.bottom: parent.bottom
                anchors.bottomMargin: Style.gap
                width: parent.width
                text: card.title
                color: card.selected ? Style.accent : Style.text
                font.weight: Font.Bold
                horizontalAlignment: Text.AlignHCenter
            }
            Rectangle {
                anchors.fill: parent
                radius: Style.panelRadius
                color: "transparent"
                border.color: card.selected ? Style.accent : card.hovered ? Style.muted : Style.line
                border.width: card.selected && root.activeFocus ? 3 : 1
            }
        }
    }
}
