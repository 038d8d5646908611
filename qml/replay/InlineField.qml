import Coil
import QtQuick

// Edits a text in its place. Enter or leaving it commits a change, and Esc drops it.
TextField {
    property bool changed: false
    // As it was typed. A binding may replace the text when the row beneath changes.
    property string typed
    signal committed(string text)
    signal closed

    function close() {
        const commits = changed;
        changed = false;
        if (commits)
            committed(typed);
        focus = false;
        closed();
    }

    maximumLength: 200
    Component.onCompleted: forceActiveFocus()
    onTextEdited: {
        typed = text;
        changed = true;
    }
    onActiveFocusChanged: {
        if (!activeFocus)
            close();
    }
    Keys.onReturnPressed: close()
    Keys.onEnterPressed: close()
    Keys.onUpPressed: close()
    Keys.onDownPressed: close()
    Keys.onEscapePressed: {
        changed = false;
        close();
    }
}
