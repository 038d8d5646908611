import Coil
import QtQuick

// Shows the key of one command. Pressed, it takes the next key as the new one.
PushButton {
    id: root

    required property KeyBindings keys
    required property int set
    required property int command
    required property string purpose
    property string label: keys.label(set, command)
    property bool listening: false

    implicitHeight: Style.rowHeight
    text: listening ? qsTr("Press a key") : label
    tip: purpose
    primary: listening
    Accessible.name: Format.fill(qsTr("%1: %2"), purpose, text)
    onClicked: listening = !listening
    onActiveFocusChanged: listening = false
    Keys.forwardTo: listening ? [listener] : []

    Item {
        id: listener

        Keys.onPressed: event => {
            event.accepted = true;
            if (event.key !== Qt.Key_Escape || root.command === Command.Pause)
                root.keys.rebind(root.set, root.command, event.nativeScanCode, event.key, event.modifiers);
            root.listening = false;
        }
    }

    Connections {
        function onChanged() {
            root.label = root.keys.label(root.set, root.command);
        }

        target: root.keys
    }
}
