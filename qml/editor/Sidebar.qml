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
    property int tab: Sidebar.Paint
    readonly property bool inspects: !editor.inspector.empty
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

    Row {
        id: tabs
        x: Theme.padding

        Repeater {
            model: [qsTr("Paint"), qsTr("Rules"), qsTr("Bots")]

            Pressable {
                id: button

                required property int index
                required property string modelData

                width: (root.width - 2 * tabs.x) / 3
                height: Theme.controlHeight
                focusPolicy: Qt.TabFocus
                text: modelData
                Accessible.role: Accessible.PageTab
                onClicked: root.tab = index

                contentItem: Caption {
                    text: button.text
                    color: root.tab === button.index || button.hovered ? Theme.text : Theme.muted
                    font.weight: Font.Bold
                    horizontalAlignment: Text.AlignHCenter
                }
                background: Rectangle {
                    y: button.height - height
                    height: 2
                    color: root.tab === button.index ? Theme.accent : Theme.line
                }

                FocusRing {
                    visible: button.visualFocus
                }
            }
        }
    }

    Item {
        id: body
        anchors.fill: parent
        anchors.topMargin: tabs.height + Theme.gap

        When {
            holds: root.tab === Sidebar.Paint

            Item {
                anchors.fill: body

                StampTray {
                    id: tray
                    x: Theme.gap
                    width: parent.width - 2 * x
                    stamps: root.editor.palette
                    onTouched: root.done()
                }
                Form {
                    anchors.fill: parent
                    anchors.topMargin: tray.height
                    form: root.inspects ? root.editor.inspector : root.editor.palette
                    onDone: root.done()
                }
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
