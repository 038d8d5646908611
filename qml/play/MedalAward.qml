import Coil
import QtQuick
import QtQuick.Layouts

// The medal of this match, and what the next one takes.
Card {
    id: root

    required property ResultsModel results
    // It waits for the score to be counted.
    required property bool revealed

    Layout.fillWidth: true
    visible: results.medalTitle !== ""
    padding: Style.gap
    radius: Style.radius
    color: results.isNewMedal ? Style.accentWash : Style.backdrop
    border.color: results.isNewMedal ? Style.accent : "transparent"

    RowLayout {
        spacing: Style.gap

        Icon {
            glyph: ["medal_bronze", "medal_bronze", "medal_silver", "medal_gold"][root.results.medal]
            size: Style.barHeight - Style.gap
            opacity: root.results.medal === 0 ? Style.dimmed / 2 : 1
            scale: root.revealed || root.results.medal === 0 ? 1 : 0

            Behavior on scale {
                NumberAnimation {
                    duration: 2 * Style.gentle
                    easing.type: Easing.OutBack
                    easing.overshoot: root.results.isNewMedal ? 6 : 1
                }
            }
        }
        ColumnLayout {
            spacing: 0

            Caption {
                Layout.fillWidth: true
                text: root.results.medalTitle
                color: root.results.isNewMedal ? Style.accent : Style.text
                font.pixelSize: Style.leadText
                font.weight: Font.Bold
            }
            Paragraph {
                text: root.results.nextMedal
            }
        }
    }
}
