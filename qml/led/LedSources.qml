pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// What the LEDs show, and how brightly.
Card {
    id: root

    required property LedModel led
    readonly property LedSource source: led.source

    component Choices: RowLayout {
        id: row

        property alias label: caption.text
        property alias choices: repeater.model
        required property int chosen
        signal picked(int choice)

        spacing: Style.tight

        Caption {
            id: caption
            Layout.preferredWidth: Style.barHeight
            leftPadding: Style.gap
            color: Style.muted
        }
        Each {
            id: repeater

            Pressable {
                id: button

                required property int index
                required property string modelData
                readonly property bool lit: index === row.chosen

                Layout.fillWidth: true
                Layout.minimumWidth: Math.ceil(implicitContentWidth)
                implicitWidth: Style.barHeight
                implicitHeight: Style.rowHeight
                focusPolicy: Qt.TabFocus
                text: modelData
                role: Accessible.RadioButton
                marked: lit
                onClicked: row.picked(index)

                contentItem: Caption {
                    text: button.text
                    color: button.lit ? Style.accent : Style.text
                    font.weight: button.lit ? Font.Bold : Font.Normal
                    horizontalAlignment: Text.AlignHCenter
                }
                background: Rectangle {
                    radius: Style.radius
                    color: button.lit ? Style.accentWash : button.hovered ? Style.hovered : Style.raised

                    FocusRing {
                        visible: button.visualFocus
                    }
                }
            }
        }
    }

    padding: Style.gap
    spacing: Style.tight

    RowLayout {
        Paragraph {
            Layout.minimumHeight: Style.controlHeight
            leftPadding: Style.gap
            text: root.source.caption
            color: Style.text
        }
        IconButton {
            visible: root.source.canSkip
            glyph: "next"
            text: qsTr("Next level")
            focusPolicy: Qt.TabFocus
            onClicked: root.source.skip()
        }
    }
    Choices {
        label: qsTr("Show")
        choices: [qsTr("Automatic"), qsTr("Match"), qsTr("Replay"), qsTr("Editor"), qsTr("Bots")]
        chosen: root.source.pattern < 0 ? root.source.kind : -1
        onPicked: choice => root.source.kind = choice
    }
    Choices {
        label: qsTr("Test")
        choices: root.source.patterns
        chosen: root.source.pattern
        onPicked: choice => root.source.pattern = choice === chosen ? -1 : choice
    }
    PercentSlider {
        labelWidth: Style.giantText
        label: qsTr("Brightness")
        value: root.led.brightness
        onMoved: value => root.led.brightness = value
    }
}
