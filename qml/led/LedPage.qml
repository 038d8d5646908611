pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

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

    Hotkey {
        sequence: "Ctrl+L"
        text: qsTr("Connect or disconnect")
        enabled: work.enabled
        onActivated: side.switchOver()
    }

    GridLayout {
        id: work
        anchors.fill: parent
        anchors.margins: Style.margin
        columns: 2
        columnSpacing: Style.margin
        rowSpacing: Style.gap
        enabled: !root.asksForFile && !root.led.calibration.running

        LedReadings {
            led: root.led
        }
        LedSide {
            id: side
            Layout.rowSpan: 3
            Layout.fillHeight: true
            led: root.led
            focus: true
            onFileRequested: saves => {
                root.saves = saves;
                root.asksForFile = true;
            }
        }
        ArenaView {
            id: preview
            Layout.fillWidth: true
            Layout.fillHeight: true
            picture: root.led.picture
            showsLeds: true

            CameraGestures {
                anchors.fill: parent
                viewpoint: preview.viewpoint
            }
        }
        LedSources {
            Layout.fillWidth: true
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
