import QtQuick
import QtQuick.Window

// Up and Down move the focus as Tab does, which is how a pad gets round a page.
FocusScope {
    function moveFocus(forward: bool) {
        Window.activeFocusItem.nextItemInFocusChain(forward).forceActiveFocus(forward ? Qt.TabFocusReason : Qt.BacktabFocusReason);
    }

    Keys.onUpPressed: moveFocus(false)
    Keys.onDownPressed: moveFocus(true)
}
