import Coil
import QtQuick
import QtQuick.Templates as T
import QtQuick.Window

// Holds MenuItems and MenuSeparators. open() drops it below its parent, and popup() shows it at the pointer.
T.Menu {
    id: root

    // Outside an ApplicationWindow, a popup does not hand the focus back by itself.
    property Item focusedBefore
    property real widestItem

    // The list only estimates this, from the items that fit, and so it would depend on itself.
    function heightOfItems(): real {
        let sum = 0;
        for (let index = 0; index < count; ++index)
            sum += itemAt(index)?.implicitHeight ?? 0;
        return sum;
    }

    y: parent ? parent.height + Style.tight : 0
    implicitWidth: Math.max(0.8 * Style.formWidth, widestItem + leftPadding + rightPadding)
    implicitHeight: Math.min(implicitContentHeight + topPadding + bottomPadding, 16 * Style.rowHeight, (parent?.Window.height ?? 0) - 2 * margins)
    margins: Style.gap
    padding: Style.tight
    modal: true
    dim: false
    onAboutToShow: {
        focusedBefore = parent.Window.activeFocusItem;
        for (let index = 0; index < count; ++index)
            widestItem = Math.max(widestItem, itemAt(index).implicitWidth);
    }
    onClosed: {
        if (parent.Window.activeFocusItem === parent.Window.contentItem)
            focusedBefore?.forceActiveFocus();
    }

    contentItem: ScrollList {
        implicitHeight: root.heightOfItems()
        model: root.contentModel
        currentIndex: root.currentIndex
        interactive: contentHeight > height
    }
    background: Panel {
        radius: Style.radius + Style.tight
        color: Style.raised
    }
}
