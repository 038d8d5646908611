pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Templates as T

// The gallery's cards. An arrow that would leave them is passed on.
GridView {
    id: root

    required property Gallery gallery
    readonly property int columns: Math.max(1, Math.round(width / (Style.cardWidth + Style.padding)))

    function press(key: int): bool {
        const at = gallery.current;
        const page = columns * Math.max(1, Math.floor(height / cellHeight));
        let to = at;
        switch (key) {
        case Qt.Key_Left: to -= at % columns > 0 ? 1 : 0; break;
        case Qt.Key_Right: to += 1; break;
        case Qt.Key_Up: to -= at >= columns ? columns : 0; break;
        case Qt.Key_Down: to += Math.floor(at / columns) < Math.floor((count - 1) / columns) ? columns : 0; break;
        case Qt.Key_PageUp: to -= page; break;
        case Qt.Key_PageDown: to += page; break;
        case Qt.Key_Home: to = 0; break;
        case Qt.Key_End: to = count - 1; break;
        default: return false;
        }
        gallery.current = to;
        return gallery.current !== at;
    }

    cellWidth: Math.floor(width / columns)
    cellHeight: Math.round((cellWidth - 2 * Style.padding) * Style.pictureShape) + Style.barHeight + Style.padding
    cacheBuffer: 0 // as in ScrollList
    reuseItems: true
    currentIndex: -1
    keyNavigationEnabled: false
    activeFocusOnTab: true
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    model: gallery.cards
    Accessible.role: Accessible.List
    Accessible.name: gallery.title
    Accessible.description: gallery.card.title
    T.ScrollBar.vertical: ScrollBar {}
    Keys.onPressed: event => event.accepted = event.accepted || press(event.key)
    onHeightChanged: resizing.restart()
    onWidthChanged: resizing.restart()

    // The cards are laid out anew only after the grid itself.
    Timer {
        id: resizing
        interval: 1
        onTriggered: root.positionViewAtIndex(root.gallery.current, GridView.Center)
    }
    Connections {
        function onCurrentChanged() {
            root.positionViewAtIndex(root.gallery.current, GridView.Contain);
        }

        target: root.gallery
    }

    delegate: LevelCard {
        id: card

        required property int index
        required property string source
        required property string origin
        required property string medal
        required property string best
        required property bool broken

        width: root.cellWidth - Style.padding
        details: broken ? qsTr("Cannot be played") : origin
        warns: broken
        current: index === root.gallery.current
        focused: root.activeFocus
        visible: index >= 0 && index < root.count // Screen readers would find the cards that wait for reuse.
        onSourceChanged: root.gallery.describe(source)

        MouseArea {
            parent: card
            anchors.fill: parent
            onPressed: root.forceActiveFocus()
            onClicked: root.gallery.current = card.index
            onDoubleClicked: root.gallery.accept()
        }
        Rectangle {
            anchors.right: parent.right
            anchors.top: parent.top
            width: badge.width + 2 * Style.gap
            height: Style.rowHeight
            radius: Style.radius
            color: Style.scrim
            visible: card.medal !== "" || card.best !== ""

            Row {
                id: badge
                anchors.centerIn: parent
                spacing: Style.tight

                Caption {
                    height: Style.margin
                    visible: text !== ""
                    text: card.best
                    font.weight: Font.Bold
                }
                Icon {
                    visible: card.medal !== ""
                    glyph: card.medal && "medal_" + card.medal
                    size: Style.margin
                }
            }
        }
    }
}
