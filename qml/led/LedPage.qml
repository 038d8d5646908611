pragma ComponentBehavior: Bound
import Coil
import QtQuick

ArrowScope {
    id: root

    required property LedModel led
    property bool asksForFile: false
    property bool saves: false

    function closeDialog() {
        asksForFile = false;
        side.forceActiveFocus();
    }

    Component.onCompleted: led.shown = true
    onVisibleChanged: led.shown = visible

    Shortcut {
        sequence: "Ctrl+L"
        enabled: work.enabled
        onActivated: side.switchOver()
    }

    Item {
        id: work
        anchors.fill: parent
        anchors.margins: Theme.margin
        enabled: !root.asksForFile && !root.led.calibration.running

        LedReadings {
            id: readings
            width: sources.width
            led: root.led
        }
        ArenaView {
            id: preview
            y: readings.height + Theme.gap
            width: sources.width
            height: sources.y - y - Theme.gap
            picture: root.led.picture
            showsLeds: true

            Handling {
                anchors.fill: parent
                viewpoint: preview.viewpoint
            }
        }
        LedSide {
            id: side
            anchors.right: parent.right
            height: parent.height
            led: root.led
            focus: true
            onFileRequested: saves => {
                root.saves = saves;
                root.asksForFile = true;
            }
        }
        LedSources {
            id: sources
            anchors.bottom: parent.bottom
            width: side.x - Theme.margin
            led: root.led
        }
    }

    When {
        holds: root.led.calibration.running

        CalibrationSheet {
            led: root.led
            onVisibleChanged: side.forceActiveFocus()
        }
    }
    When {
        holds: root.asksForFile

        FileDialog {
            title: saves ? qsTr("Save a copy of the rig") : qsTr("Open a rig")
            saves: root.saves
            suffixes: ["toml"]
            name: saves ? "rig.toml" : ""
            onAccepted: path => {
                if (saves)
                    root.led.saveCopy(path);
                else
                    root.led.openRig(path);
                root.closeDialog();
            }
            onCancelled: root.closeDialog()
        }
    }
}
