pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// What a pack holds, before it is installed.
Confirmation {
    id: root

    required property PackOffer offer
    readonly property string amount: qsTr("A pack of %n levels", "", levels.count)

    sheetWidth: 2.25 * Style.formWidth
    title: offer.name
    message: offer.author !== "" ? Format.fill(qsTr("%1, by %2"), amount, offer.author) : amount
    acceptText: offer.replaced !== "" ? qsTr("Update and play") : qsTr("Install and play")
    onAccepted: offer.install()
    onCancelled: offer.close()

    Paragraph {
        text: root.offer.replaced && qsTr("It replaces your version of %1. Your progress stays.").arg(root.offer.replaced)
        color: Style.accent
    }
    Grid {
        id: grid
        Layout.topMargin: Style.gap
        columns: levels.count > 6 ? 4 : 3
        spacing: Style.gap

        Each {
            id: levels
            model: root.offer.levels

            LevelCard {
                required property int index

                width: (root.sheetWidth + grid.spacing) / grid.columns - grid.spacing
                details: qsTr("Level %1").arg(index + 1)
            }
        }
    }
}
