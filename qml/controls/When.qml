import Coil
import QtQuick

// Adds its content to its own parent for as long as the condition holds.
// It stands in for Loader, which cannot load bound components in Qt 6.4.
Item {
    required property bool holds
    default property Component content
    property Item made
    property bool complete: false

    function follow() {
        if (holds && !made && complete) {
            made = content.createObject(parent) as Item;
        } else if (!holds && made) {
            made.visible = false;
            made.enabled = false;
            LayoutGuard.watch(made);
            made.destroy();
            made = null;
        }
    }

    visible: false // so that a layout leaves no gap for it
    onHoldsChanged: follow()
    Component.onCompleted: {
        complete = true;
        follow();
    }
}
