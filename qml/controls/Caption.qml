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
    // A line that is too long shrinks a little before it loses its end.
    fontSizeMode: wrapMode === Text.NoWrap && elide !== Text.ElideNone ? Text.HorizontalFit : Text.FixedSize
    minimumPixelSize: Math.min(Math.max(Style.tinyText, 0.7 * font.pixelSize), font.pixelSize)
}
