pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts
import QtQuick.Window

// What F1 shows: each Hotkey and KeyAction that was on screen when it was pressed. Children come before those.
Sheet {
    id: root

    default property alias preface: top.data
    // Each has `keys` and a `text`.
    property var panelKeys: []
    property var windowKeys: []
    readonly property int columns: panelKeys.length > 16 ? 3 : 2
    property Item focusedBefore
    signal closed

    function collect(object: QtObject, inMenu: bool, found: var) {
        const hotkey = object as Hotkey;
        const action = object as KeyAction;
        const text = hotkey?.text ?? action?.text;
        if (text && !found.some(entry => entry.text === text)) {
            found.push({
                text,
                keys: action ? Array.from(action.keys) : [String(hotkey.sequence ?? hotkey.sequences[0])]
            });
        }
        const menu = object as Menu;
        const item = object as Item;
        if (menu)
            Array.from(menu.contentData).forEach(child => collect(child, true, found));
        else if (item && item !== root && (item.visible || inMenu || item instanceof KeyMap))
            Array.from(item.data).forEach(child => collect(child, inMenu, found));
    }
    function close() {
        focusedBefore?.forceActiveFocus();
        closed();
    }
    // Nothing gets past it to the page.
    function press(key: int) {
        if (key === Qt.Key_F1 || key === Qt.Key_Escape || key === Qt.Key_Return || key === Qt.Key_Enter || key === Qt.Key_Space)
            close();
        else if (key === Qt.Key_Up || key === Qt.Key_PageUp)
            list.contentY = Math.max(list.contentY - list.height / 3, 0);
        else if (key === Qt.Key_Down || key === Qt.Key_PageDown)
            list.contentY = Math.max(Math.min(list.contentY + list.height / 3, list.contentHeight - list.height), 0);
    }

    component KeyTable: GridLayout {
        id: table

        required property var entries
        required property int columnCount

        rows: Math.ceil(entries.length / columnCount)
        flow: GridLayout.TopToBottom
        rowSpacing: Style.stroke
        columnSpacing: Style.gap

        Each {
            model: table.entries.length

            Rectangle {
                id: row

                required property int index
                readonly property string purpose: table.entries[index].text
                readonly property list<string> keys: table.entries[index].keys

                Layout.fillWidth: true
                implicitWidth: Style.sideWidth
                implicitHeight: Style.rowHeight - Style.tight
                radius: Style.tight
                color: Style.backdrop
                Accessible.role: Accessible.ListItem
                Accessible.name: Format.fill(qsTr("%1: %2"), purpose, Array.from(keys).map(key => Format.keys(key)).join(", "))

                RowLayout {
                    anchors.fill: parent
                    anchors.leftMargin: Style.gap
                    anchors.rightMargin: Style.stroke
                    spacing: Style.stroke

                    FittedCaption {
                        Layout.fillWidth: true
                        Layout.fillHeight: true
                        text: row.purpose
                    }
                    Each {
                        model: row.keys.length > 4 ? [`${row.keys[0]} – ${row.keys[row.keys.length - 1]}`] : row.keys

                        KeyCap {
                            required property string modelData

                            keys: modelData
                        }
                    }
                }
            }
        }
    }

    sheetWidth: (columns > 2 ? 3.25 : 2.5) * Style.formWidth
    Accessible.name: qsTr("Keys")
    // It gives way to whatever takes the focus, such as the results.
    onFocusChanged: {
        if (!focus)
            closed();
    }
    Component.onCompleted: {
        const ofPanel = [];
        const ofWindow = [];
        for (const object of Array.from(Window.contentItem.data))
            collect(object, false, object instanceof Hotkey || object instanceof Rail ? ofWindow : ofPanel);
        panelKeys = ofPanel;
        windowKeys = ofWindow;
    }

    content: [
        RowLayout {
            Heading {
                Layout.fillWidth: true
                text: qsTr("Keys")
            }
            BarButton {
                text: qsTr("Close")
                focus: true
                Keys.onShortcutOverride: event => event.accepted = true
                Keys.onPressed: event => {
                    event.accepted = true;
                    root.press(event.key);
                }
                onClicked: root.close()
            }
        },
        ScrollColumn {
            id: list

            ColumnLayout {
                id: top
            }
            KeyTable {
                entries: root.panelKeys
                columnCount: root.columns
            }
            Caption {
                topPadding: Style.gap
                text: qsTr("In the whole window")
                color: Style.accent
                font.weight: Font.Bold
            }
            KeyTable {
                entries: root.windowKeys
                columnCount: root.columns
            }
        }
    ]
}
