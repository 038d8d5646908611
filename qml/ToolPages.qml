pragma ComponentBehavior: Bound
import Coil
import QtQuick

Item {
    id: root

    required property App app
    readonly property bool playing: app.play.phase !== PlayModel.Idle
    readonly property bool browses: app.gallery.purpose !== Gallery.Closed
    readonly property bool showsPanel: !playing && !browses && !app.packOffer.shown
    readonly property bool showsCampaign: app.panel === App.Editor && app.editor.campaign.shown

    anchors.fill: parent

    // It waits during a playtest, so that its view stays as it was. It does so outside the window, since Qt 6.4 frees
    // the playtest's textures only once the window has no view at all.
    When {
        holds: root.app.panel === App.Editor

        EditorPage {
            readonly property bool waits: !root.showsPanel || root.showsCampaign

            parent: waits ? null : root
            width: root.width
            height: root.height
            visible: !waits
            editor: root.app.editor
        }
    }
    When {
        holds: root.showsCampaign && root.showsPanel

        CampaignPage {
            anchors.fill: root
            editor: root.app.editor
        }
    }
    When {
        holds: root.browses && !root.playing && !root.app.packOffer.shown

        GalleryPage {
            anchors.fill: root
            gallery: root.app.gallery
            note: adds ? qsTr("Levels in the campaign: %1").arg(root.app.editor.campaign.count) : ""
            onFileChosen: path => root.app.openPath(path)
        }
    }
    When {
        holds: root.app.packOffer.shown && !root.playing

        PackSheet {
            offer: root.app.packOffer
        }
    }
    When {
        holds: root.app.panel === App.Replays && root.showsPanel && root.visible

        ReplaysPage {
            anchors.fill: root
            replays: root.app.replays
            preferences: root.app.preferences
            onPlayRequested: root.app.panel = App.Play
            Component.onCompleted: forceActiveFocus()
        }
    }
    When {
        holds: root.app.panel === App.Led && root.showsPanel

        LedPage {
            anchors.fill: root
            led: root.app.led
            Component.onCompleted: forceActiveFocus()
        }
    }
}
