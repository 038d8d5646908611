import Coil
import QtQuick
import QtQuick.Layouts

// The rig, and the buttons that put it to use.
FocusScope {
    id: root

    required property LedModel led
    signal fileRequested(bool saves)

    function switchOver() {
        button.forceActiveFocus(); // ends any typing
        if (led.started)
            led.stop();
        else
            led.start();
    }

    implicitWidth: Style.formWidth

    Card {
        anchors.fill: parent
        padding: 0

        RowLayout {
            Layout.margins: Style.tight
            Layout.leftMargin: Style.padding

            TabBar {
                id: tabs
                titles: [qsTr("Rig"), qsTr("Panels")]
                takesFocus: true
            }
            IconButton {
                id: more
                glyph: "more"
                text: qsTr("Rig files")
                focusPolicy: Qt.TabFocus
                onClicked: menu.open()

                Menu {
                    id: menu
                    x: more.width - width

                    MenuItem {
                        glyph: "folder"
                        text: qsTr("Open a rig…")
                        onTriggered: root.fileRequested(false)
                    }
                    MenuItem {
                        glyph: "save"
                        text: qsTr("Save a copy…")
                        onTriggered: root.fileRequested(true)
                    }
                }
            }
        }
        Form {
            form: tabs.current === 0 ? root.led.rig : root.led.panels
            onDone: button.forceActiveFocus()
        }
        Note {
            leftPadding: Style.padding
            rightPadding: Style.padding
            text: root.led.problem
            warns: true
        }
        RowLayout {
            Layout.margins: Style.padding
            Layout.topMargin: 0
            spacing: Style.gap

            PushButton {
                text: qsTr("Calibrate")
                tip: qsTr("Lights one panel at a time, and asks what you see")
                onClicked: root.led.calibrate()
            }
            PushButton {
                id: button
                text: root.led.started ? qsTr("Disconnect") : qsTr("Connect")
                shortcut: "Ctrl+L"
                primary: !root.led.started
                focus: true
                onClicked: root.switchOver()
            }
        }
    }
}
