import Coil
import QtQuick

// Small print.
Paragraph {
    property bool warns: false

    color: warns ? Theme.accent : Theme.muted
    font.pixelSize: Theme.smallText
}
