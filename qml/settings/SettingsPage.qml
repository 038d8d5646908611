import Coil
import QtQuick
import QtQuick.Templates as T
import QtQuick.Window

ArrowScope {
    id: root

    required property App app
    readonly property Item focused: Window.activeFocusItem
    signal closed

    function reveal(item: Item) {
        const top = item.mapToItem(scroller.contentItem, 0, 0).y;
        const least = top + item.height + Theme.barHeight - scroller.height;
        const wanted = Math.min(Math.max(scroller.contentY, least), top - Theme.giantText);
        scroller.contentY = Math.max(0, Math.min(wanted, scroller.contentHeight - scroller.height));
    }

    onFocusedChanged: {
        if (focused && activeFocus)
            reveal(focused);
    }
    Keys.onEscapePressed: closed()

    Flickable {
        id: scroller
        anchors.fill: parent
        contentHeight: page.height + 2 * Theme.margin
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.vertical: ScrollBar {}

        Column {
            id: page

            readonly property real half: (width - spacing) / 2

            x: Math.round((parent.width - width) / 2)
            y: Theme.margin
            width: Math.min(parent.width - 2 * Theme.margin, 3.5 * Theme.formWidth)
            spacing: Theme.padding

            Heading {
                width: parent.width
                height: Theme.controlHeight
                text: qsTr("Settings")

                PushButton {
                    anchors.right: parent.right
                    text: qsTr("Done")
                    shortcut: qsTr("Esc")
                    focus: true
                    onClicked: root.closed()
                }
            }
            Row {
                spacing: page.spacing

                SoundSettings {
                    width: page.half
                    app: root.app
                }
                ComfortSettings {
                    width: page.half
                    app: root.app
                }
            }
            KeySettings {
                width: parent.width
                keys: root.app.keys
            }
            SeatSettings {
                width: parent.width
                preferences: root.app.preferences
            }
        }
    }
}
