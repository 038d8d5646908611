pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// All levels, the user's, each mode's, and each campaign and pack.
ScrollList {
    id: root

    required property Gallery gallery

    activeFocusOnTab: true
    keyNavigationEnabled: false
    highlightMoveDuration: 0
    model: gallery.shelves
    currentIndex: gallery.shelf
    Accessible.role: Accessible.List
    Accessible.name: qsTr("Groups of levels")
    Accessible.description: gallery.title
    Keys.onUpPressed: gallery.shelf -= 1
    Keys.onDownPressed: gallery.shelf += 1

    delegate: Column {
        id: shelf

        required property int index
        required property string title
        required property string heading
        required property string tally
        readonly property bool current: index === root.gallery.shelf

        width: root.width

        SmallCaption {
            visible: text !== ""
            leftPadding: Style.gap
            topPadding: Style.padding
            bottomPadding: Style.tight
            text: shelf.heading
        }
        Pressable {
            id: button
            width: parent.width
            height: Style.rowHeight
            leftPadding: Style.gap
            rightPadding: Style.padding
            focusPolicy: Qt.NoFocus
            text: shelf.title
            role: Accessible.ListItem
            marked: shelf.current
            onClicked: root.gallery.shelf = shelf.index

            contentItem: RowLayout {
                FittedCaption {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    text: shelf.title
                    color: shelf.current ? Style.accent : Style.text
                }
                SmallCaption {
                    text: shelf.tally
                }
            }
            background: Rectangle {
                radius: Style.radius
                color: Style.raised
                visible: shelf.current || button.hovered

                FocusRing {
                    visible: shelf.current && root.activeFocus
                }
            }
        }
    }
}
