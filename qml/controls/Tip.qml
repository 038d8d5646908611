import Coil
import QtQuick
import QtQuick.Templates as T
import QtQuick.Window

// It appears as near to its parent as it can without covering a control.
T.ToolTip {
    id: root

    property point corner

    // Adds the controls that can be seen within an area, in the coordinates of the tip's parent.
    function addControls(item: Item, area: rect, controls: var) {
        if (!item.visible)
            return;
        const isControl = item instanceof T.AbstractButton || item instanceof TextInput || item instanceof TextEdit || item instanceof FormRow;
        if (isControl || item.clip)
            area = common(area, parent.mapFromItem(item, 0, 0, item.width, item.height));
        if (isControl)
            controls.push(area);
        else
            Array.from(item.children).forEach(child => addControls(child, area, controls));
    }
    function common(first: rect, second: rect): rect {
        const left = Math.max(first.left, second.left);
        const top = Math.max(first.top, second.top);
        return Qt.rect(left, top, Math.max(Math.min(first.right, second.right) - left, 0), Math.max(Math.min(first.bottom, second.bottom) - top, 0));
    }
    function findRoom() {
        let page = parent;
        while (page.parent && !(page instanceof Sheet))
            page = page.parent;
        const window = parent.mapFromItem(null, margins, margins, parent.Window.width - 2 * margins, parent.Window.height - 2 * margins);
        const controls = [Qt.rect(0, 0, parent.width, parent.height)];
        addControls(page, window, controls);

        // The best place is in line with the parent, or beside some control.
        const below = Qt.point((parent.width - implicitWidth) / 2, parent.height + Style.tight);
        const lefts = new Set([below.x]);
        const tops = new Set([below.y, (parent.height - implicitHeight) / 2]);
        for (const control of controls) {
            lefts.add(control.right + Style.tight).add(control.left - Style.tight - implicitWidth);
            tops.add(control.bottom + Style.tight).add(control.top - Style.tight - implicitHeight);
        }
        const places = [];
        lefts.forEach(left => tops.forEach(top => {
            const place = {
                x: Math.max(window.left, Math.min(left, window.right - implicitWidth)),
                y: Math.max(window.top, Math.min(top, window.bottom - implicitHeight))
            };
            const across = place.x - below.x;
            const down = place.y - (parent.height - implicitHeight) / 2;
            const gap = Math.hypot(Math.max(Math.abs(across) - (parent.width + implicitWidth) / 2, 0), Math.max(Math.abs(down) - (parent.height + implicitHeight) / 2, 0));
            place.distance = gap + Math.hypot(across, place.y - below.y) / 10;
            places.push(place);
        }));
        const isFree = place => controls.every(control => control.width * control.height === 0 || control.left >= place.x + implicitWidth || control.right <= place.x || control.top >= place.y + implicitHeight || control.bottom <= place.y);
        const best = places.sort((first, second) => first.distance - second.distance).find(isFree) ?? below;
        corner = Qt.point(Math.round(best.x), Math.round(best.y));
    }

    x: corner.x
    y: corner.y
    implicitWidth: caption.width + leftPadding + rightPadding
    implicitHeight: caption.height + topPadding + bottomPadding
    margins: Style.gap
    padding: Style.gap
    delay: Style.tipDelay
    closePolicy: T.Popup.NoAutoClose
    Component.onCompleted: open()
    onAboutToShow: findRoom()

    background: Rectangle {
        color: Style.hovered
        radius: Style.radius
    }

    Caption {
        id: caption
        width: Math.min(implicitWidth, Style.formWidth)
        text: root.text
        font.pixelSize: Style.smallText
        wrapMode: Text.Wrap
        elide: Text.ElideNone
    }
}
