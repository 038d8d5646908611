pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// The twists that fit the chosen level, to be ticked. A line above says what the one under the pointer does.
ColumnLayout {
    id: root

    required property HomeModel home
    property string hint

    visible: tiles.count > 0
    spacing: Style.tight

    RowLayout {
        spacing: Style.gap

        Caption {
            text: qsTr("Twists")
            font.weight: Font.Bold
        }
        FittedCaption {
            Layout.fillWidth: true
            Layout.preferredHeight: Style.rowHeight
            text: root.hint || (root.home.twisted ? qsTr("This combination has its own best scores, and earns no medal.") : qsTr("Tick any number."))
            color: Style.muted
        }
    }
    RowLayout {
        id: row

        // The one stop for Tab. Left and Right move it.
        property int current: 0

        spacing: Style.tight

        Each {
            id: tiles
            model: root.home.twists

            Pressable {
                id: tile

                required property int index
                required property string title
                required property string help
                required property url picture
                required property bool ticked
                required property bool available
                readonly property bool pointedAt: hovered || activeFocus
                readonly property string hint: Format.fill(qsTr("%1: %2"), title, help)
                readonly property bool labelled: width >= Style.barHeight && height >= Style.barHeight

                function pass(by: int, event: KeyEvent) {
                    const next = tiles.itemAt(index + by);
                    event.accepted = next !== null;
                    if (next)
                        next.forceActiveFocus(Qt.TabFocusReason);
                }

                Layout.fillWidth: true
                Layout.maximumWidth: Style.thumbnailWidth
                implicitWidth: Style.margin
                implicitHeight: root.width > 2 * Style.formWidth ? Style.barHeight + Style.padding : Style.controlHeight
                text: title
                activeFocusOnTab: activeFocus || index === Math.min(row.current, tiles.count - 1)
                role: Accessible.CheckBox
                marked: ticked
                Accessible.description: help
                Keys.onLeftPressed: event => pass(-1, event)
                Keys.onRightPressed: event => pass(1, event)
                onActiveFocusChanged: row.current = activeFocus ? index : row.current
                onPointedAtChanged: root.hint = pointedAt ? hint : root.hint === hint ? "" : root.hint
                onClicked: root.home.toggleTwist(index)

                contentItem: ColumnLayout {
                    spacing: 0
                    opacity: !tile.available ? Style.dimmed / 2 : tile.ticked || tile.pointedAt ? 1 : Style.subdued

                    Image {
                        Layout.alignment: Qt.AlignCenter
                        Layout.topMargin: tile.labelled ? Style.gap : 0
                        source: tile.picture
                        sourceSize.width: Style.titleText
                        sourceSize.height: Style.titleText
                    }
                    FittedCaption {
                        Layout.fillWidth: true
                        Layout.fillHeight: true
                        visible: tile.labelled
                        text: tile.title
                        font.pixelSize: Style.tinyText
                        horizontalAlignment: Text.AlignHCenter
                        minimumPixelSize: Style.gap
                    }
                }
                background: Rectangle {
                    radius: Style.radius
                    color: tile.ticked ? Style.accentWash : tile.hovered ? Style.hovered : Style.panel
                    border.color: tile.activeFocus ? Style.text : tile.ticked ? Style.accent : Style.line
                    border.width: tile.activeFocus || tile.ticked ? Style.stroke : 1
                }

                Icon {
                    anchors.right: parent.right
                    anchors.top: parent.top
                    anchors.margins: Style.stroke
                    visible: tile.ticked
                    glyph: "cleared"
                    size: Style.bodyText
                }
            }
        }
    }
}
