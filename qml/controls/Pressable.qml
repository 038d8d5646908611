pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Templates as T

// What all buttons share: Enter presses them as Space does, and they name themselves and their shortcut.
T.Button {
    id: root

    property string shortcut
    property string tip: shortcut ? Format.fill(qsTr("%1 (%2)"), text, Format.keys(shortcut)) : ""

    hoverEnabled: true
    Accessible.name: text
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    When {
        holds: root.hovered && root.tip !== ""

        Item {
            anchors.fill: root

            Tip {
                text: root.tip
                visible: true
            }
        }
    }
}
