import Coil
import QtQuick
import QtQuick.Layouts

Card {
    id: root

    required property string title
    property string note

    Layout.fillWidth: true
    Layout.alignment: Qt.AlignTop
    Layout.preferredWidth: Style.formWidth
    spacing: Style.tight

    RowLayout {
        Layout.preferredHeight: Style.rowHeight
        Layout.leftMargin: Style.gap
        Layout.rightMargin: Style.gap
        spacing: Style.margin

        Caption {
            text: root.title
            font.weight: Font.Bold
        }
        Note {
            text: root.note
            maximumLineCount: 2
            horizontalAlignment: Text.AlignRight
        }
    }
}
