import QtQuick

// A shortcut that acts once, however long its key is held.
Shortcut {
    // What it does. F1 lists it unless this is empty.
    property string text

    autoRepeat: false
}
