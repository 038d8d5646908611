import Coil
import QtQuick
import QtQuick.Window

// With several people, the restart key must be held until this bar is full.
Card {
    id: root

    property bool held: false
    signal finished

    visible: held
    Window.onActiveChanged: held = false // The key's release goes to another window.

    Caption {
        text: qsTr("Keep holding to restart")
    }
    ProgressBar {
        NumberAnimation on value {
            running: root.held
            from: 0
            to: 1
            duration: Style.holdTime
            onFinished: {
                root.held = false;
                root.finished();
            }
        }
    }
}
