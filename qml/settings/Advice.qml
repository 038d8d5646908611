import Coil
import QtQuick
import QtQuick.Layouts

// Explains the row above it.
Note {
    Layout.leftMargin: Style.gap
    Layout.rightMargin: Style.gap
    Layout.bottomMargin: Style.gap
}
