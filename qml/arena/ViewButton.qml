import Coil
import QtQuick

// It shows the view that it leads to.
IconButton {
    required property ViewModel view

    glyph: ["flat", "cube", "chase", "doughnut"][view.next]
    text: [qsTr("Flat view"), qsTr("3D view"), qsTr("Chase camera"), qsTr("Doughnut")][view.next]
}
