pragma ComponentBehavior: Bound
import Coil
import QtQuick

// One of many choices, from a menu. Left and Right step through them.
Pressable {
    id: root

    required property list<string> choices
    required property int chosen
    // Shows while none of them is chosen.
    property string placeholder
    signal picked(int choice)

    // A held key stops at the end, so that two choices do not flicker.
    function step(by: int, isRepeat: bool) {
        const choice = (chosen + by + choices.length) % choices.length;
        if (!isRepeat || choice === chosen + by)
            picked(choice);
    }

    implicitWidth: Style.sideWidth
    implicitHeight: Style.rowHeight
    leftPadding: Style.gap
    rightPadding: Style.iconSize + Style.gap
    focusPolicy: Qt.TabFocus
    role: Accessible.ComboBox
    Accessible.description: choices[chosen] ?? (placeholder || qsTr("None"))
    onClicked: list.holds = true
    Keys.onLeftPressed: event => step(-1, event.isAutoRepeat)
    Keys.onRightPressed: event => step(1, event.isAutoRepeat)

    contentItem: FittedCaption {
        text: root.choices[root.chosen] ?? root.placeholder
    }
    background: Rectangle {
        radius: Style.radius
        color: root.hovered ? Style.hovered : Style.raised

        FocusRing {
            visible: root.visualFocus
        }
    }

    Icon {
        anchors.right: parent.right
        anchors.rightMargin: Style.tight
        anchors.verticalCenter: parent.verticalCenter
        glyph: "down"
        opacity: Style.subdued
    }

    When {
        id: list
        holds: false

        Item {
            anchors.fill: root
            Component.onCompleted: menu.open()

            Menu {
                id: menu
                width: Math.max(root.width, Style.sideWidth, widestItem + leftPadding + rightPadding)
                onClosed: list.holds = false

                Each {
                    model: root.choices

                    MenuItem {
                        required property int index
                        required property string modelData

                        text: modelData
                        chosen: index === root.chosen
                        onTriggered: root.picked(index)
                    }
                }
            }
        }
    }
}
