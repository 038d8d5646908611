import QtQuick
import QtQuick.Window

// Tells the dragging of the window's edge from a single change of its size.
Item {
    id: root

    readonly property bool dragged: changes > 6
    readonly property real area: Window.width * Window.height
    // Since the last rest. Width and height count one each.
    property int changes: 0

    onAreaChanged: {
        ++changes;
        rest.restart();
    }

    Timer {
        id: rest
        interval: 200
        onTriggered: root.changes = 0
    }
}
