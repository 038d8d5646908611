import Coil
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import QtQuick.Window

// A column that scrolls where it lacks room, and keeps the focused control in view.
Flickable {
    id: root

    default property alias content: column.data
    property alias spacing: column.spacing
    // At each side. Without any, the scroll bar lies in the margin of what is around.
    property real padding: 0
    property real maximumWidth: Infinity
    readonly property Item focused: Window.activeFocusItem

    function reveal(item: Item) {
        let ancestor = item;
        while (ancestor && ancestor !== column)
            ancestor = ancestor.parent;
        if (!ancestor)
            return;
        const top = item.mapToItem(column, 0, 0).y;
        const wanted = Math.min(Math.max(contentY, top + item.height + Style.margin - height), top - Style.margin);
        contentY = Math.max(0, Math.min(wanted, contentHeight - height));
    }

    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.rightMargin: padding > 0 ? 0 : -Style.padding
    implicitHeight: contentHeight
    contentHeight: column.implicitHeight
    interactive: contentHeight > height
    boundsBehavior: Flickable.StopAtBounds
    clip: interactive
    T.ScrollBar.vertical: ScrollBar {}
    onFocusedChanged: reveal(focused)

    ColumnLayout {
        id: column
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.horizontalCenterOffset: root.padding > 0 ? 0 : -Style.padding / 2
        width: Math.min(root.width - (2 * root.padding || Style.padding), root.maximumWidth)
        spacing: Style.gap
    }
}
