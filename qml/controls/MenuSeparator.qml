import Coil
import QtQuick
import QtQuick.Templates as T

T.MenuSeparator {
    implicitHeight: Style.gap + 1
    padding: Style.tight

    contentItem: Rectangle {
        color: Style.line
    }
}
