pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Templates as T

// One question at a time. Arrows choose, Enter answers, Backspace goes back and Esc cancels.
Sheet {
    id: root

    required property LedModel led
    readonly property Calibration calibration: led.calibration

    sheetWidth: 2.25 * Theme.formWidth
    Keys.onEscapePressed: calibration.cancel()

    Shortcut {
        sequence: "Backspace"
        onActivated: root.calibration.goBack()
    }
    Connections {
        function onAsked() {
            grid.currentIndex = root.calibration.likeliest;
            grid.focus = true;
        }

        target: root.calibration
    }

    Caption {
        width: parent.width
        text: root.calibration.step
        color: Theme.muted

        ProgressBar {
            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            value: root.calibration.progress
        }
    }
    Caption {
        width: parent.width
        text: root.calibration.question
        font.pixelSize: Theme.leadText
        font.weight: Font.Bold
        wrapMode: Text.Wrap
    }
    Caption {
        width: parent.width
        height: Theme.rowHeight
        text: root.led.status.isWell ? root.calibration.hint : root.led.status.details || root.led.status.state
        color: root.led.status.isWell ? Theme.muted : Theme.accent
        verticalAlignment: Text.AlignTop
        wrapMode: Text.Wrap
    }

    GridView {
        id: grid
        width: parent.width + Theme.gap
        height: 2 * cellHeight
        cellWidth: width / 4
        cellHeight: 5 * Theme.rowHeight + Theme.gap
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

            width: grid.cellWidth - Theme.gap
            height: grid.cellHeight - Theme.gap
            text: label
            onClicked: root.calibration.answer(index)

            background: Rectangle {
                radius: Theme.radius
                color: card.hovered ? Theme.hovered : Theme.backdrop

                FocusRing {
                    visible: card.activeFocus
                }
            }

            Image {
                id: image
                anchors.horizontalCenter: parent.horizontalCenter
                y: Theme.padding
                width: Theme.giantText
                height: width
                source: card.sketch
            }
            Caption {
                anchors.fill: parent
                anchors.margins: Theme.tight
                anchors.topMargin: image.y + image.height + Theme.tight
                text: card.label
                font.pixelSize: Theme.smallText
                horizontalAlignment: Text.AlignHCenter
                wrapMode: Text.Wrap
            }
        }
    }

    Row {
        spacing: Theme.gap

        PushButton {
            width: Theme.sideWidth
            text: qsTr("Cancel")
            shortcut: qsTr("Esc")
            onClicked: root.calibration.cancel()
        }
        PushButton {
            width: Theme.sideWidth
            visible: root.calibration.canGoBack
            text: qsTr("Back")
            shortcut: "⌫"
            onClicked: root.calibration.goBack()
        }
    }
}
