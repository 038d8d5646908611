import Coil
import QtQuick

// An icon that its shortcut presses, whenever it can be seen and is enabled.
IconButton {
    id: root

    // Further keys, which the tip does not name.
    property list<string> aliases
    // As F1 lists it.
    property string purpose: text

    Hotkey {
        sequences: [root.shortcut, ...root.aliases]
        text: root.purpose
        enabled: root.enabled && root.visible
        autoRepeat: root.autoRepeat
        onActivated: root.clicked()
    }
}
