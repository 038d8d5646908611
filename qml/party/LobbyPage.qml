pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// The join screen. Arrows belong to a seat here, so only Tab moves the focus.
Item {
    id: root

    required property LobbyModel model
    required property KeyBindings keys

    Component.onCompleted: forceActiveFocus()
    Keys.onPressed: event => {
        keyMap.press(event);
        event.accepted = event.accepted || event.isAutoRepeat || model.pressKey(event.nativeScanCode);
    }

    KeyMap {
        id: keyMap

        KeyAction {
            keys: ["Enter"]
            text: qsTr("Start")
            onTriggered: root.model.start()
        }
        KeyAction {
            keys: ["Esc"]
            text: qsTr("Back")
            onTriggered: root.model.leave()
        }
    }
    // The model works these, by their scan codes.
    KeyMap {
        Each {
            model: root.keys.setCount

            KeyAction {
                required property int index

                keys: Array.from([Command.Up, Command.Left, Command.Down, Command.Right], command => root.keys.label(index, command))
                text: qsTr("Keys %1: join, team, colour").arg(index + 1)
            }
        }
        Each {
            model: root.keys.setCount

            KeyAction {
                required property int index

                keys: [root.keys.label(index, Command.Pulse)]
                text: qsTr("Keys %1: leave").arg(index + 1)
            }
        }
    }

    RowLayout {
        anchors.fill: parent
        anchors.margins: Style.margin
        spacing: Style.margin

        ColumnLayout {
            spacing: Style.gap

            Heading {
                Layout.fillWidth: true
                text: Format.fill(qsTr("Who plays %1?"), root.model.title)
            }
            Flow {
                Layout.fillWidth: true
                spacing: Style.gap

                Caption {
                    height: Style.margin
                    text: qsTr("To join, press a button on a pad, or one of these keys:")
                }
                Each {
                    model: root.model.freeKeys

                    KeyCap {
                        required property string modelData

                        keys: modelData
                    }
                }
            }
            ScrollColumn {
                id: seats
                Layout.topMargin: Style.gap
                implicitHeight: 0

                GridLayout {
                    Layout.preferredHeight: Math.max(seats.height, 10 * Style.rowHeight)
                    columns: 4
                    rowSpacing: Style.gap
                    columnSpacing: Style.gap

                    Each {
                        model: root.model.seats

                        SeatCard {
                            lobby: root.model
                        }
                    }
                }
            }
            Paragraph {
                text: qsTr("Left and right choose your colour, and up and down your team. On a pad, B leaves, the shoulders add and remove bots, Start starts, and Y starts a cup.")
                font.pixelSize: Style.smallText
            }
            RowLayout {
                spacing: Style.gap

                PushButton {
                    text: qsTr("Back")
                    shortcut: qsTr("Esc")
                    onClicked: root.model.leave()
                }
                PushButton {
                    text: qsTr("Play a cup")
                    tip: qsTr("Five short matches in five modes, for points")
                    enabled: root.model.canStart
                    onClicked: root.model.startCup()
                }
                PushButton {
                    text: qsTr("Start")
                    shortcut: qsTr("Enter")
                    primary: true
                    enabled: root.model.canStart
                    onClicked: root.model.start()
                }
            }
        }
        PhonesCard {
            Layout.fillHeight: true
            phones: root.model.phones
        }
    }
}
