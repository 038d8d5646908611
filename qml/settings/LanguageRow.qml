import Coil
import QtQuick
import QtQuick.Layouts

ColumnLayout {
    id: root

    required property Language language

    spacing: 0

    Chooser {
        label: qsTr("Language")
        choices: root.language.choices
        chosen: root.language.chosen
        onPicked: choice => root.language.chosen = choice
    }
    Note {
        Layout.leftMargin: Style.gap
        visible: text !== ""
        text: root.language.note
    }
}
