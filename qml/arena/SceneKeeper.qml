import Coil
import QtQuick
import QtQuick3D

// Each window needs one. When its last View3D goes, Qt 6.10 frees the scene before the renderer that still uses it.
// This one stays, and its next update clears up after any other.
View3D {
    id: root
    width: 1
    height: 1
    opacity: 0

    Connections {
        function onLeft() {
            root.update();
        }

        target: Scenes
    }
}
