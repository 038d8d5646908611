import Coil
import QtQuick
import QtQuick.Layouts

// In a bar, the name of what is open, above a line of details.
ColumnLayout {
    id: root

    required property string title
    required property string details
    required property bool stressed

    Layout.leftMargin: Style.gap
    Layout.rightMargin: Style.gap
    spacing: 0

    Caption {
        Layout.fillWidth: true
        text: root.title
        font.weight: Font.Bold
    }
    Note {
        text: root.details
        warns: root.stressed
        wrapMode: Text.NoWrap
        elide: Text.ElideMiddle
    }
}
