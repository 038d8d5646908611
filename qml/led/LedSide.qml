import Coil
import QtQuick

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

    width: Theme.formWidth

    Panel {
        anchors.fill: parent
    }

    TabBar {
        id: tabs
        x: Theme.padding
        y: Theme.tight
        width: more.x - x - Theme.tight
        titles: [qsTr("Rig"), qsTr("Panels")]
        takesFocus: true
    }
    IconButton {
        id: more
        x: root.width - width - Theme.gap
        y: tabs.y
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

    Form {
        y: tabs.y + tabs.height + Theme.gap
        width: root.width
        height: foot.y - y - Theme.gap
        form: tabs.current === 0 ? root.led.rig : root.led.panels
        onDone: button.forceActiveFocus()
    }

    Column {
        id: foot
        x: Theme.padding
        y: root.height - height - Theme.padding
        width: root.width - 2 * x
        spacing: Theme.gap

        Note {
            width: parent.width
            text: root.led.problem
            warns: true
        }
        Row {
            spacing: Theme.gap

            PushButton {
                width: button.width
                text: qsTr("Calibrate")
                tip: qsTr("Lights one panel at a time, and asks what you see")
                onClicked: root.led.calibrate()
            }
            PushButton {
                id: button
                width: (foot.width - Theme.gap) / 2
                text: root.led.started ? qsTr("Disconnect") : qsTr("Connect")
                shortcut: "Ctrl+L"
                primary: !root.led.started
                focus: true
                onClicked: root.switchOver()
            }
        }
    }
}
