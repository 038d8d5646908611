pragma Singleton
import QtQuick

QtObject {
    // Puts two texts in the places of %1 and %2. A chain of arg() would also replace a "%1" in the first text,
    // which may be a name that someone typed.
    function fill(pattern: string, first: string, second: string): string {
        return pattern.replace(/%[12]/g, marker => marker === "%1" ? first : second);
    }

    // A shortcut such as "Ctrl+S", with the names that the user's keyboard gives its keys.
    function keys(shortcut: string): string {
        const names = {
            "Backspace": qsTr("Backspace"),
            "Ctrl": qsTr("Ctrl"),
            "Del": qsTr("Del"),
            "End": qsTr("End", "the key"),
            "Enter": qsTr("Enter"),
            "Esc": qsTr("Esc"),
            "Home": qsTr("Home", "the key"),
            "PgDown": qsTr("PgDown"),
            "PgUp": qsTr("PgUp"),
            "Shift": qsTr("Shift"),
            "Space": qsTr("Space")
        };
        return shortcut.split("+").map(key => names[key] ?? key).join("+");
    }
}
