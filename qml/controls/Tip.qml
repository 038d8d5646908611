import Coil
import QtQuick
import QtQuick.Templates as T

T.ToolTip {
    id: root

    x: (parent.width - width) / 2
    y: parent.height + Theme.tight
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
