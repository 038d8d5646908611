pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

// A Tiled map in its own art, above the tiles that it uses. A click on either makes a tile a wall.
Rectangle {
    id: root

    required property ImportForm form
    readonly property size cells: form?.cells ?? Qt.size(1, 1)

    color: Style.backdrop

    // The level lies beneath.
    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.AllButtons
        hoverEnabled: true
        onWheel: event => event.accepted = true
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Style.padding
        spacing: Style.gap

        Item {
            id: room

            readonly property real cell: Math.min(width / root.cells.width, height / root.cells.height)

            Layout.fillWidth: true
            Layout.fillHeight: true

            Image {
                objectName: "tiledMap"
                anchors.centerIn: parent
                width: room.cell * root.cells.width
                height: room.cell * root.cells.height
                source: root.form?.mapPicture ?? ""
                cache: false
                mipmap: true

                Image {
                    anchors.fill: parent
                    source: root.form?.wallsPicture ?? ""
                    cache: false
                    smooth: false
                    opacity: Style.subdued
                }
                MouseArea {
                    anchors.fill: parent
                    cursorShape: Qt.PointingHandCursor
                    onClicked: event => root.form.toggleTileAt(Math.floor(event.x / room.cell), Math.floor(event.y / room.cell))
                }
            }
        }
        SmallCaption {
            Layout.fillWidth: true
            text: qsTr("Click a tile, here or on the map, to make it a wall. Walls turn pink.")
        }
        GridView {
            id: grid
            Layout.fillWidth: true
            implicitHeight: Math.min(Math.ceil(count / Math.max(1, Math.floor(width / cellWidth))), 3) * cellHeight
            cellWidth: Style.controlHeight
            cellHeight: Style.controlHeight
            cacheBuffer: 0
            boundsBehavior: Flickable.StopAtBounds
            clip: true
            model: root.form?.tiles
            T.ScrollBar.vertical: ScrollBar {}

            delegate: Pressable {
                id: tile

                required property int index
                required property string name
                required property url picture
                required property bool isWall

                width: grid.cellWidth
                height: grid.cellHeight
                focusPolicy: Qt.TabFocus
                text: name
                tip: name
                role: Accessible.CheckBox
                marked: isWall
                onClicked: root.form.toggleTile(index)

                Image {
                    anchors.fill: parent
                    anchors.margins: Style.tight
                    source: tile.picture
                    smooth: false
                }
                Icon {
                    anchors.centerIn: parent
                    visible: tile.isWall
                    glyph: "check"

                    Rectangle {
                        anchors.fill: parent
                        z: -1
                        radius: width / 2
                        color: Style.scrim
                    }
                }
                FocusRing {
                    visible: tile.isWall || tile.hovered || tile.visualFocus
                    border.color: tile.isWall ? Style.accent : Style.muted
                }
            }
        }
    }
}
