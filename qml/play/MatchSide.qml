pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// Beside the views of a match with several seats, so that it covers none: standings, abilities and one minimap.
ColumnLayout {
    id: root

    required property HudModel hud
    required property Views views
    readonly property bool isTall: height > 1.5 * Style.formWidth
    readonly property bool showsCards: hud.mainSeat >= 0 && isTall

    spacing: Style.gap

    Item {
        id: room
        Layout.fillWidth: true
        Layout.fillHeight: true

        Standings {
            width: parent.width
            hud: root.hud
            rowHeight: Math.min(Style.controlHeight + Style.gap, room.height / Math.max(hud.seatCount, 1) - rowSpacing)
            showsAbilities: !root.views.split && !root.showsCards
        }
    }
    Abilities {
        Layout.fillHeight: false
        visible: root.showsCards
        hud: root.hud
        onlySeat: hud.mainSeat
    }
    When {
        holds: root.visible && (root.isTall || root.hud.seatCount <= 4) && (root.views.firstViewpoint?.cropped ?? false)

        MapPanel {
            picture: root.views.view.picture
            viewpoint: root.views.split ? null : root.views.firstViewpoint
        }
    }
}
