import Coil
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

ListView {
    Layout.fillWidth: true
    Layout.fillHeight: true
    // Qt 6.4 makes rows for this buffer in the background, and loses track of one that is removed meanwhile.
    cacheBuffer: 0
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    T.ScrollBar.vertical: ScrollBar {}
}
