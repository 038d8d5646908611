import Coil
import QtQuick
import QtQuick.Layouts

// Text that wraps to the width of its layout, and takes no room while it is empty.
Caption {
    Layout.fillWidth: true
    visible: text !== ""
    color: Style.muted
    wrapMode: Text.Wrap
    // Otherwise a text that grows longer can keep its old height, and lose its end.
    elide: maximumLineCount < 100 ? Text.ElideRight : Text.ElideNone
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
