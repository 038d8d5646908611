import QtQuick

// Holds the KeyActions of its parent, which passes key presses to press(). Unlike a Hotkey, they get only the keys
// that the focused control leaves over.
Item {
    function nameOf(key: int): string {
        switch (key) {
        case Qt.Key_Left: return "←";
        case Qt.Key_Right: return "→";
        case Qt.Key_Up: return "↑";
        case Qt.Key_Down: return "↓";
        case Qt.Key_PageUp: return "PgUp";
        case Qt.Key_PageDown: return "PgDown";
        case Qt.Key_Home: return "Home";
        case Qt.Key_End: return "End";
        case Qt.Key_Delete: return "Del";
        case Qt.Key_Escape: return "Esc";
        case Qt.Key_Space: return "Space";
        case Qt.Key_Return:
        case Qt.Key_Enter: return "Enter";
        }
        return key >= Qt.Key_F1 && key <= Qt.Key_F12 ? `F${key - Qt.Key_F1 + 1}` : key < Qt.Key_Escape ? String.fromCharCode(key) : "";
    }
    // Shift counts only where an action names it, since some keyboards need it for digits and signs.
    function press(event: KeyEvent) {
        const held = (event.modifiers & Qt.ControlModifier ? "Ctrl+" : "") + (event.modifiers & Qt.AltModifier ? "Alt+" : "");
        const name = nameOf(event.key);
        if ((event.modifiers & Qt.ShiftModifier && trigger(`${held}Shift+${name}`, event.isAutoRepeat)) || trigger(held + name, event.isAutoRepeat))
            event.accepted = true;
    }
    function trigger(keys: string, isRepeat: bool): bool {
        for (const child of Array.from(children)) {
            const action = child as KeyAction;
            const index = action?.enabled && (action.repeats || !isRepeat) ? action.keys.indexOf(keys) : -1;
            if (index >= 0) {
                action.direction = index === 0 ? -1 : 1;
                action.triggered(index);
                return true;
            }
        }
        return false;
    }

    visible: false // so that a layout leaves no gap for it
}
