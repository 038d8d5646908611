pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// The join screen. Arrows belong to a seat here, so only Tab moves the focus.
Item {
    id: root

    required property LobbyModel model

    Component.onCompleted: forceActiveFocus()
    Keys.onPressed: event => event.accepted = event.isAutoRepeat || model.pressKey(event.nativeScanCode)
    Keys.onReturnPressed: model.start()
    Keys.onEnterPressed: model.start()
    Keys.onEscapePressed: model.leave()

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
                Repeater {
                    model: root.model.freeKeys

                    KeyCap {
                        required property string modelData

                        text: modelData
                    }
                }
            }
            GridLayout {
                Layout.topMargin: Style.gap
                columns: 4
                rowSpacing: Style.gap
                columnSpacing: Style.gap

                Repeater {
                    model: root.model.seats

                    SeatCard {
                        lobby: root.model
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
