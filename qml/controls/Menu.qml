import Coil
import QtQuick
import QtQuick.Templates as T

// Holds MenuItems and MenuSeparators. open() drops it below its parent, and popup() shows it at the pointer.
T.Menu {
    id: root

    y: parent ? parent.height + Theme.tight : 0
    implicitWidth: 0.8 * Theme.formWidth
    implicitHeight: Math.min(implicitContentHeight + topPadding + bottomPadding, 16 * Theme.rowHeight)
    margins: Theme.gap
    padding: Theme.tight
    modal: true
    dim: false

    contentItem: ListView {
        implicitHeight: contentHeight
        model: root.contentModel
        currentIndex: root.currentIndex
        interactive: contentHeight > height
        clip: true
        T.ScrollBar.vertical: ScrollBar {}
    }
    background: Panel {
        radius: Theme.radius + Theme.tight
        color: Theme.raised
    }
}
