import Coil
import QtQuick
import QtQuick.Layouts

// The words of a sign. A level with signs keeps this band free, so that they never cover the board.
Item {
    id: root

    required property HudModel hud

    implicitHeight: hud.hasSigns ? Style.barHeight : 0
    visible: hud.sign !== ""

    RowLayout {
        anchors.centerIn: parent
        width: Math.min(implicitWidth, root.width - 2 * Style.padding)
        spacing: Style.gap

        Icon {
            glyph: "sign"
        }
        Paragraph {
            text: root.hud.sign
            color: Style.text
            font.pixelSize: text.length > 120 ? Style.smallText : Style.leadText
            maximumLineCount: 2
        }
    }

    Announcement {
        text: root.hud.sign
    }
}
