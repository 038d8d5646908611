pragma ComponentBehavior: Bound
import Coil
import QtQuick

Item {
    id: root

    enum Tab {
        Paint,
        Rules,
        Bots
    }

    required property EditorModel editor
    readonly property bool inspects: !editor.inspector.empty
    property alias tab: tabs.current
    signal done

    onInspectsChanged: {
        if (inspects)
            tab = Sidebar.Paint;
    }

    Connections {
        function onChose() {
            root.tab = Sidebar.Paint;
        }

        target: root.editor.palette
    }

    TabBar {
        id: tabs
        x: Theme.padding
        width: root.width - 2 * x
        titles: [qsTr("Paint"), qsTr("Rules"), qsTr("Bots")]
    }

    Item {
        id: body
        anchors.fill: parent
        anchors.topMargin: tabs.height + Theme.gap

        // Kept while hidden, since Qt 6.4 would not free the tray's textures.
        Item {
            anchors.fill: body
            visible: root.tab === Sidebar.Paint

            StampTray {
                id: tray
                x: Theme.gap
                width: parent.width - 2 * x
                stamps: root.editor.palette
                onTouched: root.done()
            }
            Form {
                id: details
                anchors.fill: parent
                anchors.topMargin: tray.height
                form: root.inspects ? root.editor.inspector : root.editor.palette
                onDone: root.done()
            }
            KeyHints {
                x: Theme.padding
                y: parent.height - height - Theme.padding
                visible: y > details.y + details.contentHeight + Theme.padding
            }
        }
        When {
            holds: root.tab === Sidebar.Rules

            Form {
                anchors.fill: body
                form: root.editor.rules
                onDone: root.done()
            }
        }
        When {
            holds: root.tab === Sidebar.Bots

            BotResults {
                anchors.fill: body
                bots: root.editor.bots
            }
        }
    }
}
