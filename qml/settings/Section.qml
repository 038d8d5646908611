import Coil
import QtQuick
import QtQuick.Layouts

Card {
    id: root

    required property string title
    property string note

    Layout.fillWidth: true
    Layout.preferredWidth: Theme.formWidth
    spacing: Theme.tight

    RowLayout {
        Layout.preferredHeight: Theme.rowHeight
        Layout.leftMargin: Theme.gap
        Layout.rightMargin: Theme.gap
        spacing: Theme.margin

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
