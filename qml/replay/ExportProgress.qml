import Coil
import QtQuick
import QtQuick.Layouts

FocusScope {
    id: root

    required property Exporter exporter

    height: Style.barHeight
    Component.onCompleted: {
        forceActiveFocus();
        TapGuard.protect(root, false);
    }
    Keys.onEscapePressed: exporter.job.cancel()

    RowLayout {
        anchors.fill: parent
        spacing: Style.margin

        Caption {
            id: label
            Layout.maximumWidth: root.width / 2
            text: qsTr("Exporting %1").arg(root.exporter.path)
            elide: Text.ElideMiddle
        }
        ProgressBar {
            value: root.exporter.job.progress
            Accessible.name: label.text
        }
        PushButton {
            Layout.fillWidth: false
            focus: true
            text: qsTr("Cancel")
            shortcut: qsTr("Esc")
            tip: ""
            onClicked: root.exporter.job.cancel()
        }
    }
}
