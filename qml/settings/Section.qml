import Coil
import QtQuick

Panel {
    id: root

    required property string title
    property string note
    default property alias content: column.data

    height: column.y + column.height + Theme.padding

    Caption {
        id: heading
        x: Theme.margin
        y: Theme.gap
        height: Theme.controlHeight
        text: root.title
        font.weight: Font.Bold
    }
    Caption {
        anchors.left: heading.right
        anchors.right: parent.right
        anchors.margins: Theme.margin
        anchors.verticalCenter: heading.verticalCenter
        text: root.note
        color: Theme.muted
        font.pixelSize: Theme.smallText
        horizontalAlignment: Text.AlignRight
        wrapMode: Text.Wrap
        maximumLineCount: 2
    }
    Column {
        id: column
        x: Theme.padding
        y: heading.y + heading.height
        width: parent.width - 2 * x
        spacing: Theme.tight
    }
}
