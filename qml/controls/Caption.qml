import Coil
import QtQuick

// All text goes through here, so that names from users and files are never taken for markup.
Text {
    textFormat: Text.PlainText
    color: Style.text
    font.family: Style.typeface
    font.pixelSize: Style.bodyText
    verticalAlignment: Text.AlignVCenter
    elide: Text.ElideRight
}
