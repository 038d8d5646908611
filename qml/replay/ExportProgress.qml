import Coil
import QtQuick
import QtQuick.Layouts

// Under the library or the scrubber, which both stay usable.
Item {
    id: root

    required property Exporter exporter

    height: Style.barHeight

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Style.padding
        anchors.rightMargin: Style.padding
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
        BarButton {
            text: qsTr("Cancel")
            onClicked: root.exporter.job.cancel()
        }
    }
}
