import Coil
import QtQuick
import QtQuick.Layouts

// The state of the stream, and its figures.
ColumnLayout {
    id: root

    required property LedModel led

    component Reading: ColumnLayout {
        property alias value: figure.text
        property alias label: caption.text

        Layout.fillWidth: false
        Layout.minimumWidth: Style.barHeight
        spacing: 0
        Accessible.role: Accessible.StaticText
        Accessible.name: `${value} ${label}`

        Subheading {
            id: figure
            Layout.alignment: Qt.AlignRight
            Layout.preferredHeight: Style.rowHeight
        }
        Note {
            id: caption
            horizontalAlignment: Text.AlignRight
        }
    }

    RowLayout {
        spacing: Style.padding

        GridLayout {
            columns: 2
            rowSpacing: 0

            LedStatusDot {
                led: root.led
            }
            Subheading {
                Layout.fillWidth: true
                Layout.preferredHeight: Style.rowHeight
                text: root.led.status.state
            }
            Note {
                Layout.columnSpan: 2
                text: root.led.status.hardware
            }
        }
        Reading {
            value: root.led.started ? Math.round(root.led.status.fps) : "–"
            label: qsTr("fps")
        }
        Reading {
            value: root.led.started ? root.led.status.dropped : "–"
            label: qsTr("dropped")
        }
        Reading {
            value: qsTr("%1 A").arg(root.led.status.amps.toLocaleString(Qt.locale(), "f", root.led.status.amps < 10 ? 2 : 1))
            label: root.led.status.dimming < 1 ? qsTr("dimmed to %1%").arg(Math.round(100 * root.led.status.dimming)) : qsTr("estimated")
        }
    }
    Note {
        text: root.led.status.details
        warns: !root.led.status.isWell
    }
}
