import Coil
import QtQuick
import QtQuick3D

// Each window needs one. When its last View3D goes, Qt 6.10 frees the scene before the renderer that still uses it.
// This one stays, and its next update clears up after any other.
When {
    holds: ViewTracker.needsKeepAlive

    View3D {
        id: view
        width: 1
        height: 1
        opacity: 0

        Connections {
            function onLeft() {
                view.update();
            }

            target: ViewTracker
        }
    }
}
