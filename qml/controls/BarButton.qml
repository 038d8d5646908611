import Coil
import QtQuick
import QtQuick.Layouts

// A button that is only as wide as its text, and that a click does not give the focus.
PushButton {
    Layout.fillWidth: false
    Layout.preferredWidth: implicitWidth
    focusPolicy: Qt.TabFocus
}
