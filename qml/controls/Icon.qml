import Coil
import QtQuick
import QtQuick.Layouts

Image {
    required property string glyph
    property int size: Style.iconSize

    Layout.preferredWidth: size
    Layout.preferredHeight: size
    source: glyph ? `qrc:/icons/${glyph}.svg` : ""
    sourceSize.width: size
    sourceSize.height: size
}
