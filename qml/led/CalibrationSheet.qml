pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

// One question at a time. Arrows choose, Enter answers, Backspace goes back and Esc cancels.
Sheet {
    id: root

    required property LedModel led
    readonly property Calibration calibration: led.calibration

    sheetWidth: 2.25 * Style.formWidth
    Accessible.name: calibration.question
    Keys.onEscapePressed: calibration.cancel()

    Hotkey {
        sequence: "Backspace"
        text: qsTr("Back")
        onActivated: root.calibration.goBack()
    }
    Connections {
        function onAsked() {
            grid.currentIndex = root.calibration.likeliest;
            grid.focus = true;
        }

        target: root.calibration
    }

    RowLayout {
        Paragraph {
            text: root.calibration.step
        }
        ProgressBar {
            Layout.fillWidth: false
            value: root.calibration.progress
        }
    }
    Paragraph {
        text: root.calibration.question
        color: Style.text
        font.pixelSize: Style.leadText
        font.weight: Font.Bold
    }
    Paragraph {
        Layout.minimumHeight: Style.rowHeight
        text: root.led.status.isWell ? root.calibration.hint : root.led.status.details || root.led.status.state
        color: root.led.status.isWell ? Style.muted : Style.accent
        verticalAlignment: Text.AlignTop
    }

    GridView {
        id: grid
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.rightMargin: -Style.gap
        implicitHeight: 10.5 * Style.rowHeight
        cacheBuffer: 0 // as in ScrollList
        cellWidth: width / 4
        cellHeight: Math.max(height / (count > 8 ? 3 : 2), Style.giantText)
        model: root.calibration.choices
        currentIndex: root.calibration.likeliest
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        focus: true
        T.ScrollBar.vertical: ScrollBar {}

        delegate: Pressable {
            id: card

            required property int index
            required property string label
            required property url sketch

            width: grid.cellWidth - Style.gap
            height: grid.cellHeight - Style.gap
            text: label
            onClicked: root.calibration.answer(index)

            background: Rectangle {
                radius: Style.radius
                color: card.hovered ? Style.hovered : Style.backdrop

                FocusRing {
                    visible: card.activeFocus
                }
            }
            contentItem: ColumnLayout {
                Image {
                    Layout.alignment: Qt.AlignHCenter
                    Layout.topMargin: Style.gap
                    Layout.preferredWidth: Style.giantText
                    Layout.preferredHeight: 0.45 * grid.cellHeight
                    fillMode: Image.PreserveAspectFit
                    source: card.sketch
                }
                Note {
                    Layout.fillHeight: true
                    text: card.label
                    color: Style.text
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }
    }

    Row {
        spacing: Style.gap

        PushButton {
            width: Style.sideWidth
            text: qsTr("Cancel")
            shortcut: qsTr("Esc")
            onClicked: root.calibration.cancel()
        }
        PushButton {
            width: Style.sideWidth
            visible: root.calibration.canGoBack
            text: qsTr("Back")
            shortcut: "⌫"
            onClicked: root.calibration.goBack()
        }
    }
}
