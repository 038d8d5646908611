pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Templates as T

// What all buttons share: Enter presses them as Space does, and they name themselves and their shortcut.
T.Button {
    id: root

    property string shortcut
    // What it is, and whether it is ticked or chosen. See accessible_button.h.
    property int role: Accessible.Button
    property bool marked: false
    property string tip: shortcut ? Format.fill(qsTr("%1 (%2)"), text, Format.keys(shortcut)) : ""

    hoverEnabled: true
    Accessible.name: text
    Accessible.description: tip === text ? "" : tip
    // This tells screen readers of a change. Qt clears it whenever it finds one.
    Accessible.checked: marked
    Accessible.onCheckedChanged: {
        if (Accessible.checked !== marked)
            Accessible.checked = Qt.binding(() => marked);
    }
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    When {
        holds: root.hovered && root.tip !== ""

        Item {
            anchors.fill: root

            Tip {
                text: root.tip
            }
        }
    }
}
