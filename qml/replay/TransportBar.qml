pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

RowLayout {
    id: root

    required property Scrubber scrubber
    readonly property Transport transport: scrubber.transport
    signal bookmarkRequested
    signal zoomed(real factor)

    component Tool: IconButton {
        implicitWidth: Style.rowHeight + Style.tight
    }

    Layout.minimumHeight: Style.barHeight
    spacing: 0

    Column {
        Layout.fillWidth: true
        Layout.preferredWidth: Style.sideWidth

        Timecode {
            text: root.transport.preciseClock(root.transport.tick)
        }
        SmallCaption {
            text: qsTr("Tick %L1 of %L2").arg(root.transport.tick).arg(root.transport.last)
        }
    }

    Row {
        spacing: Style.tight

        Tool {
            glyph: "jump_back"
            text: qsTr("Previous marker")
            shortcut: "↑"
            onClicked: root.scrubber.jump(-1)
        }
        Tool {
            glyph: "step_back"
            text: qsTr("One move back")
            shortcut: "A"
            autoRepeat: true
            onClicked: root.scrubber.stepMove(-1)
        }
        Tool {
            glyph: "play_backwards"
            text: qsTr("Play backwards")
            shortcut: "J"
            lit: root.transport.direction < 0
            onClicked: lit ? root.transport.pause() : root.transport.play(-1)
        }
        Pressable {
            id: play

            readonly property bool pauses: root.transport.direction !== 0

            width: Style.controlHeight
            height: width
            focusPolicy: Qt.NoFocus
            text: pauses ? qsTr("Pause") : qsTr("Play")
            shortcut: qsTr("Space")
            onClicked: pauses ? root.transport.pause() : root.transport.play(1)

            background: Rectangle {
                radius: width / 2
                color: play.hovered ? Style.accentHovered : Style.accent

                Icon {
                    anchors.centerIn: parent
                    glyph: play.pauses ? "pause_on_accent" : "play_on_accent"
                }
            }
        }
        Tool {
            glyph: "step_on"
            text: qsTr("One move on")
            shortcut: "D"
            autoRepeat: true
            onClicked: root.scrubber.stepMove(1)
        }
        Tool {
            glyph: "jump_on"
            text: qsTr("Next marker")
            shortcut: "↓"
            onClicked: root.scrubber.jump(1)
        }
        PushButton {
            anchors.verticalCenter: parent.verticalCenter
            width: 2 * Style.rowHeight
            height: Style.rowHeight
            focusPolicy: Qt.NoFocus
            text: qsTr("%L1×").arg(root.transport.speed)
            tip: qsTr("Speed (comma and full stop)")
            Accessible.description: tip
            onClicked: speeds.open()

            Menu {
                id: speeds
                y: -height - Style.tight
                width: Style.thumbnailWidth + Style.padding

                Each {
                    model: root.transport.speeds

                    MenuItem {
                        required property real modelData

                        text: qsTr("%L1×").arg(modelData)
                        chosen: modelData === root.transport.speed
                        onTriggered: root.transport.speed = modelData
                    }
                }
            }
        }
    }

    Item {
        Layout.fillWidth: true
        implicitWidth: Style.barHeight
    }
    Tool {
        enabled: root.transport.hasRange
        opacity: enabled ? 1 : 0
        glyph: "close"
        text: qsTr("Clear the range")
        shortcut: "X"
        onClicked: root.transport.clearRange()
    }
    Tool {
        glyph: "range_from"
        text: qsTr("Start the range here")
        shortcut: "I"
        onClicked: root.transport.rangeFrom = root.transport.tick
    }
    Tool {
        glyph: "range_to"
        text: qsTr("End the range here")
        shortcut: "O"
        onClicked: root.transport.rangeTo = root.transport.tick
    }
    Tool {
        glyph: "loop"
        text: qsTr("Loop the range")
        shortcut: "R"
        lit: root.transport.loops
        role: Accessible.CheckBox
        onClicked: root.transport.loops = !lit
    }
    Tool {
        Layout.leftMargin: Style.padding
        Layout.rightMargin: Style.padding
        glyph: "add_bookmark"
        text: qsTr("Add a bookmark")
        shortcut: "M"
        onClicked: root.bookmarkRequested()
    }
    Tool {
        glyph: "zoom_out"
        text: qsTr("Zoom the timeline out")
        shortcut: "−"
        onClicked: root.zoomed(0.5)
    }
    Tool {
        glyph: "zoom_in"
        text: qsTr("Zoom the timeline in")
        shortcut: "+"
        onClicked: root.zoomed(2)
    }
}
