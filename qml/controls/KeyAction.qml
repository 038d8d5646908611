import QtQuick

// In a KeyMap: what some keys do.
Item {
    // Such as "S", "Shift+←" or "PgUp". Enter stands for both of its keys.
    required property list<string> keys
    // F1 lists it unless this is empty.
    property string text
    // It goes on while its key is held.
    property bool repeats: false
    // While it is triggered: -1 for its first key, and 1 for any other.
    property int direction
    // With the key's place in `keys`.
    signal triggered(int index)
}
