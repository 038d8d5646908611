import QtQuick
import QtQuick.Window

// Arrows that no control wants move the focus as Tab does, which is how a pad gets round a page.
FocusScope {
    id: root

    // False where arrows mostly do something else.
    property bool listsArrows: true

    function moveFocus(forward: bool) {
        Window.activeFocusItem.nextItemInFocusChain(forward).forceActiveFocus(forward ? Qt.TabFocusReason : Qt.BacktabFocusReason);
    }

    Keys.onPressed: event => arrows.press(event)

    KeyMap {
        id: arrows

        KeyAction {
            keys: ["↑", "↓", "←", "→"]
            text: root.listsArrows ? qsTr("Move between controls") : ""
            repeats: true
            onTriggered: index => root.moveFocus(index % 2 === 1)
        }
    }
}
