import Coil
import QtQuick
import QtQuick.Templates as T

T.MenuSeparator {
    implicitHeight: Theme.gap + 1
    padding: Theme.tight

    contentItem: Rectangle {
        color: Theme.line
    }
}
