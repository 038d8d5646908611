pragma ComponentBehavior: Bound
import Coil
import QtQuick

// What the LEDs show, and how brightly.
Panel {
    id: root

    required property LedModel led
    readonly property LedSource source: led.source

    component Choices: Row {
        id: row

        property alias label: caption.text
        property alias choices: repeater.model
        required property int chosen
        signal picked(int choice)

        spacing: Theme.tight

        Caption {
            id: caption
            width: Theme.barHeight
            height: Theme.rowHeight
            leftPadding: Theme.gap
            color: Theme.muted
        }
        Repeater {
            id: repeater

            Pressable {
                id: button

                required property int index
                required property string modelData
                readonly property bool lit: index === row.chosen

                width: Math.floor((row.width - caption.width) / repeater.count - row.spacing)
                height: Theme.rowHeight
                focusPolicy: Qt.TabFocus
                text: modelData
                Accessible.role: Accessible.RadioButton
                Accessible.checked: lit
                onClicked: row.picked(index)

                contentItem: Caption {
                    text: button.text
                    color: button.lit ? Theme.accent : Theme.text
                    font.weight: button.lit ? Font.Bold : Font.Normal
                    horizontalAlignment: Text.AlignHCenter
                }
                background: Rectangle {
                    radius: Theme.radius
                    color: button.lit ? Theme.accentWash : button.hovered ? Theme.hovered : Theme.raised

                    FocusRing {
                        visible: button.visualFocus
                    }
                }
            }
        }
    }

    height: column.height + 2 * column.y

    Column {
        id: column
        x: Theme.gap
        y: Theme.gap
        width: root.width - 2 * x
        spacing: Theme.tight

        Caption {
            width: parent.width
            height: Theme.controlHeight
            leftPadding: Theme.gap
            rightPadding: skip.visible ? skip.width : Theme.gap
            text: root.source.caption
            wrapMode: Text.Wrap

            IconButton {
                id: skip
                anchors.right: parent.right
                visible: root.source.canSkip
                glyph: "next"
                text: qsTr("Next level")
                focusPolicy: Qt.TabFocus
                onClicked: root.source.skip()
            }
        }
        Choices {
            width: parent.width
            label: qsTr("Show")
            choices: [qsTr("Automatic"), qsTr("Match"), qsTr("Replay"), qsTr("Editor"), qsTr("Bots")]
            chosen: root.source.pattern < 0 ? root.source.kind : -1
            onPicked: choice => root.source.kind = choice
        }
        Choices {
            width: parent.width
            label: qsTr("Test")
            choices: root.source.patterns
            chosen: root.source.pattern
            onPicked: choice => root.source.pattern = choice === chosen ? -1 : choice
        }
        Dial {
            width: parent.width
            controlX: Theme.giantText
            label: qsTr("Brightness")
            value: root.led.brightness
            onMoved: value => root.led.brightness = value
        }
    }
}
