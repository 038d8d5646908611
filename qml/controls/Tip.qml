import Coil
import QtQuick
import QtQuick.Templates as T

T.ToolTip {
    id: root

    x: parent ? (parent.width - width) / 2 : 0
    y: parent ? parent.height + Theme.tight : 0
    implicitWidth: contentItem.implicitWidth + leftPadding + rightPadding
    implicitHeight: Theme.rowHeight
    margins: Theme.gap
    horizontalPadding: Theme.gap
    delay: Theme.tipDelay
    closePolicy: T.Popup.NoAutoClose

    contentItem: Caption {
        text: root.text
        font.pixelSize: Theme.smallText
    }
    background: Rectangle {
        color: Theme.hovered
        radius: Theme.radius
    }
}
