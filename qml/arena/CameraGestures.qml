import Coil
import QtQuick

// Drag to turn or pan, wheel or pinch to zoom, and double-click to square up.
Item {
    id: root

    required property Viewpoint viewpoint

    DragHandler {
        property vector2d seen

        target: null
        cursorShape: Qt.ClosedHandCursor
        onActiveTranslationChanged: {
            if (!active)
                return;
            root.viewpoint.drag(activeTranslation.minus(seen));
            seen = activeTranslation;
        }
        onActiveChanged: {
            seen = Qt.vector2d(0, 0);
            if (!active)
                root.viewpoint.release();
        }
    }
    PinchHandler {
        property real seen: 1

        target: null
        onActiveScaleChanged: {
            if (active)
                root.viewpoint.zoom(activeScale / seen);
            seen = activeScale;
        }
    }
    WheelHandler {
        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
        onWheel: event => root.viewpoint.zoom(Math.pow(1.15, event.angleDelta.y / 120))
    }
    TapHandler {
        onDoubleTapped: root.viewpoint.snap(-1)
    }
}
