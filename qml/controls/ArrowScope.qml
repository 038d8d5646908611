import QtQuick
import QtQuick.Window

// Arrows that no control wants move the focus as Tab does, which is how a pad gets round a page.
FocusScope {
    function moveFocus(forward: bool) {
        Window.activeFocusItem.nextItemInFocusChain(forward).forceActiveFocus(forward ? Qt.TabFocusReason : Qt.BacktabFocusReason);
    }

    Keys.onUpPressed: moveFocus(false)
    Keys.onLeftPressed: moveFocus(false)
    Keys.onRightPressed: moveFocus(true)
    Keys.onDownPressed: moveFocus(true)
}
