import Coil
import QtQuick
import QtQuick.Layouts

// A button that is no wider than its text, and that a click does not give the focus.
PushButton {
    Layout.preferredWidth: implicitWidth
    Layout.minimumWidth: Math.min(Layout.preferredWidth, Style.thumbnailWidth)
    Layout.maximumWidth: Layout.preferredWidth
    focusPolicy: Qt.TabFocus
}
