import Coil
import QtQuick
import QtQuick.Layouts

// What is known of the gallery's current level, and all that can be done with it.
Card {
    id: root

    required property Gallery gallery
    readonly property string acceptText: gallery.purpose === Gallery.Play ? qsTr("Play") : gallery.purpose === Gallery.AddToCampaign ? qsTr("Add") : qsTr("Edit")
    signal renameRequested
    signal trashRequested

    spacing: 0

    component Chore: ShortcutButton {
        focusPolicy: Qt.TabFocus
    }

    RowLayout {
        spacing: 0

        ColumnLayout {
            Layout.rightMargin: Style.padding
            spacing: 0

            Subheading {
                Layout.fillWidth: true
                text: root.gallery.card.title
            }
            FittedCaption {
                Layout.fillWidth: true
                Layout.preferredHeight: Style.margin + Style.stroke
                color: Style.muted
                font.pixelSize: Style.smallText
                text: root.gallery.card.facts
            }
        }
        Chore {
            visible: root.gallery.purpose === Gallery.Play
            glyph: "editor"
            text: qsTr("Edit")
            shortcut: "Ctrl+E"
            onClicked: root.gallery.edit()
        }
        Chore {
            glyph: "copy"
            text: qsTr("Duplicate")
            shortcut: "Ctrl+D"
            onClicked: root.gallery.duplicate()
        }
        Chore {
            enabled: root.gallery.changeable
            glyph: "text_cursor"
            text: qsTr("Rename")
            shortcut: "F2"
            onClicked: root.renameRequested()
        }
        Chore {
            enabled: root.gallery.changeable
            glyph: "trash"
            text: qsTr("Move to the trash")
            shortcut: "Del"
            onClicked: root.trashRequested()
        }
        Chore {
            enabled: root.gallery.hasFile
            glyph: "folder"
            text: qsTr("Show in folder")
            shortcut: "Ctrl+Shift+O"
            onClicked: root.gallery.showInFolder()
        }
        BarButton {
            Layout.leftMargin: Style.gap
            visible: root.gallery.purpose === Gallery.Play
            text: qsTr("Choose")
            tip: qsTr("Choose it, and set up the match (Space)")
            onClicked: root.gallery.choose()
        }
        BarButton {
            Layout.leftMargin: Style.gap
            Layout.minimumWidth: Style.thumbnailWidth
            text: root.acceptText
            shortcut: qsTr("Enter")
            primary: true
            onClicked: root.gallery.accept()
        }
    }
    FittedCaption {
        Layout.fillWidth: true
        Layout.preferredHeight: Style.rowHeight
        text: root.gallery.card.about
        color: root.gallery.card.broken ? Style.danger : Style.muted
        elide: root.gallery.card.broken ? Text.ElideLeft : Text.ElideRight
        wrapMode: root.gallery.card.broken ? Text.NoWrap : Text.WordWrap
    }
}
