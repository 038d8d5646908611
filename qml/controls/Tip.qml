import Coil
import QtQuick
import QtQuick.Templates as T

T.ToolTip {
    id: root

    x: parent ? (parent.width - width) / 2 : 0
    y: parent ? parent.height + Style.tight : 0
    implicitWidth: contentItem.implicitWidth + leftPadding + rightPadding
    implicitHeight: Style.rowHeight
    margins: Style.gap
    horizontalPadding: Style.gap
    delay: Style.tipDelay
    closePolicy: T.Popup.NoAutoClose

    contentItem: Caption {
        text: root.text
        font.pixelSize: Style.smallText
    }
    background: Rectangle {
        color: Style.hovered
        radius: Style.radius
    }
}
