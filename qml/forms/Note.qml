import Coil
import QtQuick

// Small print.
Paragraph {
    property bool warns: false

    color: warns ? Style.accent : Style.muted
    font.pixelSize: Style.smallText
}
