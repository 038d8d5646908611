import Coil
import QtQuick

// A button in a bar that its shortcut presses, whenever it can be seen and is enabled.
BarButton {
    id: root

    Hotkey {
        sequence: root.shortcut
        text: root.shortcut && root.text
        enabled: root.enabled && root.visible
        onActivated: root.clicked()
    }
}
