import Coil
import QtQuick
import QtQuick.Layouts

// A figure that flashes as it changes, perhaps after an icon.
RowLayout {
    id: root

    required property string text
    required property string label
    property string glyph
    property int size: Style.leadText
    property bool flashes: true

    Layout.fillWidth: false
    spacing: Style.gap
    Accessible.role: Accessible.StaticText
    Accessible.name: Format.fill(qsTr("%1: %2"), label, text)
    onTextChanged: {
        if (flashes)
            flash.restart();
    }

    Icon {
        visible: glyph !== ""
        glyph: root.glyph
    }
    Caption {
        text: root.text
        elide: Text.ElideNone
        font.pixelSize: root.size
        font.weight: Font.Bold

        ColorAnimation on color {
            id: flash
            from: Style.accent
            to: Style.text
            duration: Style.gentle
            running: false
        }
    }
}
