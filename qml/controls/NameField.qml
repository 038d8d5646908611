import Coil
import QtQuick
import QtQuick.Templates as T

T.TextField {
    id: root

    implicitHeight: Theme.rowHeight
    leftPadding: Theme.gap
    rightPadding: Theme.gap
    maximumLength: 20
    selectByMouse: true
    color: Theme.text
    selectionColor: Theme.accent
    selectedTextColor: Theme.ink
    font.family: Theme.typeface
    font.pixelSize: Theme.bodyText
    verticalAlignment: TextInput.AlignVCenter
    Accessible.name: qsTr("Name")
    onActiveFocusChanged: {
        if (activeFocus)
            selectAll();
    }

    background: Rectangle {
        radius: Theme.radius
        color: Theme.raised

        FocusRing {
            visible: root.activeFocus
        }
    }
}
