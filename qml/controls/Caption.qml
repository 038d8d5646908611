import Coil
import QtQuick

// All text goes through here, so that names from users and files are never taken for markup.
Text {
    textFormat: Text.PlainText
    color: Theme.text
    font.family: Theme.typeface
    font.pixelSize: Theme.bodyText
    verticalAlignment: Text.AlignVCenter
    elide: Text.ElideRight
}
