import Coil
import QtQuick
import QtQuick.Templates as T

// For a Flickable: `T.ScrollBar.vertical: ScrollBar {}`. It shows only when there is something to scroll to.
T.ScrollBar {
    id: root

    implicitWidth: Style.gap + Style.tight
    implicitHeight: implicitWidth
    padding: hovered || pressed ? Style.tight / 2 : Style.tight
    minimumSize: Style.rowHeight / Math.max(Style.rowHeight, horizontal ? width : height)
    hoverEnabled: true
    visible: size < 1
    Accessible.name: qsTr("Scroll bar")

    contentItem: Rectangle {
        radius: Style.tight
        color: root.hovered || root.pressed ? Style.muted : Style.hovered
    }
}
