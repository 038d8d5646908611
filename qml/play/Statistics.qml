pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

RowLayout {
    id: root

    required property ResultsModel results

    visible: figures.count > 0
    spacing: Style.gap

    Each {
        id: figures
        model: root.results.statistics

        ColumnLayout {
            id: figure

            required property string label
            required property string value

            spacing: 0

            Caption {
                Layout.fillWidth: true
                text: figure.value
                font.pixelSize: Style.leadText
                font.weight: Font.Bold
            }
            SmallCaption {
                text: figure.label
            }
        }
    }
}
