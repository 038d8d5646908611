pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

Rectangle {
    id: root

    required property int index
    required property string path
    required property string title
    required property string details
    required property string mode
    required property string players
    required property string score
    required property string length
    required property string date
    required property bool starred
    required property bool isRecord
    required property bool damaged
    required property url thumbnail

    required property ReplayLibrary library
    required property LibraryColumns grid
    required property bool current
    required property bool showsFocus
    readonly property string summary: `${title}, ${mode}, ${players}, ${score}, ${date}, ${details}`
    property bool renames: false
    // The replay whose title is being edited. A sort may hand the row to another meanwhile.
    property string renamed
    property bool showsMenu: false
    signal picked
    signal chosen

    function switchStar() {
        library.star(path, !starred);
    }
    function rename() {
        renamed = path;
        renames = true;
    }

    component Cell: FittedCaption {
        required property Item column

        Layout.preferredWidth: column.width
        Layout.fillHeight: true
        visible: !root.damaged
        color: Style.muted
    }

    height: Style.replayRowHeight
    radius: Style.radius + Style.tight
    color: current ? Style.raised : pointer.containsMouse ? Style.panel : "transparent"
    border.color: showsFocus ? Style.accent : "transparent"
    Accessible.role: Accessible.ListItem
    Accessible.name: summary
    Accessible.selected: current
    onPathChanged: renames = false

    MouseArea {
        id: pointer
        anchors.fill: parent
        hoverEnabled: true
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        onClicked: mouse => {
            root.picked();
            if (mouse.button === Qt.RightButton)
                root.showsMenu = true;
            else
                root.chosen();
        }
    }

    RowLayout {
        anchors.fill: parent
        anchors.margins: Style.gap
        spacing: root.grid.spacing

        Rectangle {
            Layout.fillHeight: true
            implicitWidth: Style.thumbnailWidth
            radius: Style.radius
            color: Style.backdrop
            border.color: Style.line

            Image {
                anchors.fill: parent
                source: root.thumbnail
                sourceSize.width: Style.thumbnailWidth
                sourceSize.height: Style.replayRowHeight - Style.padding
            }
            Icon {
                anchors.centerIn: parent
                glyph: root.damaged ? "alarm" : ""
            }
        }
        ColumnLayout {
            Layout.preferredWidth: root.grid.title.width
            spacing: Style.tight

            RowLayout {
                Caption {
                    Layout.fillWidth: true
                    Layout.maximumWidth: Math.ceil(implicitWidth)
                    text: root.title
                    font.weight: Font.Bold
                }
                Icon {
                    visible: root.isRecord
                    size: Style.padding
                    glyph: "trophy"
                    Accessible.role: Accessible.Graphic
                    Accessible.name: qsTr("Holds a record")
                }
            }
            Note {
                text: root.details
                warns: root.damaged
                maximumLineCount: root.damaged ? 2 : 1
            }
        }
        Cell {
            column: root.grid.mode
            text: root.mode
        }
        Cell {
            column: root.grid.players
            text: root.players
        }
        Cell {
            column: root.grid.score
            text: root.score
            color: Style.text
            font.weight: Font.Bold
            horizontalAlignment: Text.AlignRight
        }
        Cell {
            column: root.grid.length
            text: root.length
            horizontalAlignment: Text.AlignRight
        }
        Cell {
            column: root.grid.date
            text: root.date
            horizontalAlignment: Text.AlignRight
        }
        Row {
            Layout.leftMargin: -Style.gap

            IconButton {
                width: Style.rowHeight
                glyph: root.starred ? "starred" : "star"
                text: root.starred ? qsTr("Remove the star") : qsTr("Star")
                shortcut: "S"
                onClicked: root.switchStar()
            }
            IconButton {
                width: Style.rowHeight
                glyph: "more"
                text: qsTr("More")
                onClicked: {
                    root.picked();
                    root.showsMenu = true;
                }
            }
        }
    }

    When {
        holds: root.showsMenu

        Item {
            Component.onCompleted: menu.popup()

            Menu {
                id: menu
                onClosed: root.showsMenu = false

                MenuItem {
                    text: qsTr("Watch")
                    glyph: "play"
                    shortcut: qsTr("Enter")
                    onTriggered: root.chosen()
                }
                MenuItem {
                    text: qsTr("Rename")
                    glyph: "rename"
                    shortcut: qsTr("F2")
                    onTriggered: root.rename()
                }
                MenuItem {
                    text: qsTr("Move to trash")
                    glyph: "trash"
                    shortcut: "Del"
                    onTriggered: root.library.trash(root.path)
                }
            }
        }
    }
    When {
        holds: root.renames && !root.showsMenu

        InlineField {
            anchors.left: parent.left
            anchors.leftMargin: root.grid.title.x - leftPadding
            anchors.bottom: parent.verticalCenter
            width: root.grid.title.width
            text: root.title
            placeholderText: qsTr("Title")
            onCommitted: text => root.library.rename(root.renamed, text)
            onClosed: root.renames = false
        }
    }
}
