import Coil
import QtQuick
import QtQuick.Layouts

Card {
    id: root

    required property ResultsModel results

    padding: Style.margin
    border.color: Style.accent

    Icon {
        Layout.alignment: Qt.AlignHCenter
        glyph: "trophy"
        size: Style.barHeight
    }
    Paragraph {
        text: Format.fill(qsTr("The end of %1"), root.results.campaign)
        color: Style.accent
        font.pixelSize: Style.titleText
        font.weight: Font.Bold
        horizontalAlignment: Text.AlignHCenter
        maximumLineCount: 2
    }
    ScrollColumn {
        Paragraph {
            text: root.results.ending
            color: Style.text
            font.pixelSize: Style.leadText
            horizontalAlignment: Text.AlignHCenter
        }
    }
    Heading {
        Layout.alignment: Qt.AlignHCenter
        text: root.results.totalTime
    }
    SmallCaption {
        Layout.alignment: Qt.AlignHCenter
        text: qsTr("Total time, counting every try")
    }
}
