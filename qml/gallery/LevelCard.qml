import Coil
import QtQuick

// A level's picture above its name. Children lie over the picture.
Rectangle {
    id: root

    default property alias badges: thumbnail.data
    required property string title
    required property url picture
    property string details
    // Stands in place of the details.
    property string excerpt
    property bool current: false
    property bool focused: false
    property bool warns: false

    implicitWidth: Style.cardWidth
    implicitHeight: thumbnail.height + Style.barHeight
    radius: Style.radius + Style.tight
    color: current || hover.hovered ? Style.raised : Style.panel
    border.color: current ? Style.accent : hover.hovered ? Style.muted : Style.line
    border.width: current && focused ? 3 : 1
    Accessible.role: Accessible.ListItem
    Accessible.name: title || details
    Accessible.description: excerpt || details
    Accessible.selected: current

    // Anchors, since a layout in each of many cards slows scrolling.
    children: [
        LevelThumbnail {
            id: thumbnail
            anchors.left: parent.left
            anchors.right: parent.right
            anchors.top: parent.top
            anchors.margins: Style.gap
            picture: root.picture
        },
        Caption {
            id: name
            anchors.left: thumbnail.left
            anchors.right: thumbnail.right
            anchors.top: thumbnail.bottom
            anchors.margins: Style.tight
            text: root.title
            font.weight: Font.Bold
        },
        FittedCaption {
            anchors.left: name.left
            anchors.right: name.right
            anchors.top: name.bottom
            anchors.bottom: root.bottom
            visible: root.excerpt === ""
            text: root.details
            color: root.warns ? Style.danger : Style.muted
            font.pixelSize: Style.smallText
            verticalAlignment: Text.AlignTop
        },
        Excerpt {
            anchors.left: name.left
            anchors.right: name.right
            anchors.top: name.bottom
            text: root.excerpt
        },
        Item {
            anchors.fill: parent

            HoverHandler {
                id: hover
            }
        }
    ]
}
