import Coil
import QtQuick

// The state of the stream, and its figures.
Item {
    id: root

    required property LedModel led

    component Reading: Column {
        property alias value: figure.text
        property alias label: caption.text

        width: Math.max(caption.implicitWidth, Theme.barHeight)
        Accessible.role: Accessible.StaticText
        Accessible.name: `${value} ${label}`

        Caption {
            id: figure
            anchors.right: parent.right
            height: Theme.rowHeight
            font.pixelSize: Theme.leadText
            font.weight: Font.Bold
        }
        Note {
            id: caption
            anchors.right: parent.right
        }
    }

    height: Theme.barHeight

    Row {
        id: title
        spacing: Theme.gap

        LedLamp {
            anchors.verticalCenter: parent.verticalCenter
            led: root.led
        }
        Caption {
            height: Theme.rowHeight
            text: root.led.status.state
            font.pixelSize: Theme.leadText
            font.weight: Font.Bold
        }
    }
    Note {
        y: title.height
        text: root.led.status.hardware
    }
    Note {
        y: root.height
        width: root.width
        text: root.led.status.details
        warns: !root.led.status.isWell
    }

    Row {
        anchors.right: parent.right
        spacing: Theme.margin

        Reading {
            value: root.led.started ? Math.round(root.led.status.fps) : "–"
            label: qsTr("fps")
        }
        Reading {
            value: root.led.started ? root.led.status.dropped : "–"
            label: qsTr("dropped")
        }
        Reading {
            value: qsTr("%1 A").arg(root.led.status.amps.toFixed(root.led.status.amps < 10 ? 2 : 1))
            label: root.led.status.dimming < 1 ? qsTr("dimmed to %1%").arg(Math.round(100 * root.led.status.dimming)) : qsTr("estimated")
        }
    }
}
