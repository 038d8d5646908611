import Coil
import QtQuick
import QtQuick.Templates as T

// For a Flickable: `T.ScrollBar.vertical: ScrollBar {}`. It shows only when there is something to scroll to.
T.ScrollBar {
    id: root

    implicitWidth: Theme.gap + Theme.tight
    implicitHeight: implicitWidth
    padding: hovered || pressed ? Theme.tight / 2 : Theme.tight
    minimumSize: Theme.rowHeight / Math.max(Theme.rowHeight, horizontal ? width : height)
    hoverEnabled: true
    visible: size < 1

    contentItem: Rectangle {
        radius: Theme.tight
        color: root.hovered || root.pressed ? Theme.muted : Theme.hovered
    }
}
