import Coil
import QtQuick

Image {
    required property string glyph
    property int size: Theme.iconSize

    source: glyph ? `qrc:/icons/${glyph}.svg` : ""
    sourceSize.width: size
    sourceSize.height: size
}
