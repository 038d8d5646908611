import Coil
import QtQuick

// Small print, which takes no room while it is empty.
Caption {
    property bool warns: false

    visible: text !== ""
    color: warns ? Theme.accent : Theme.muted
    font.pixelSize: Theme.smallText
    wrapMode: Text.Wrap
}
