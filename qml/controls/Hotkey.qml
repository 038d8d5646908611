import QtQuick

// A shortcut that acts once, however long its key is held.
Shortcut {
    autoRepeat: false
}
