import Coil
import QtQuick

// A Repeater that is safe in a layout.
Repeater {
    onItemRemoved: (index, item) => LayoutGuard.watch(item)
}
