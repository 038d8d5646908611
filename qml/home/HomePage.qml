pragma ComponentBehavior: Bound
import Coil
import QtQuick

ArrowScope {
    id: root

    required property HomeModel home
    required property bool attended
    property bool showsScores: false

    Component.onCompleted: home.open()
    Keys.onReturnPressed: home.play()
    Keys.onEnterPressed: home.play()
    Keys.onEscapePressed: cards.forceActiveFocus()

    Binding {
        target: root.home
        property: "live"
        value: root.attended && root.visible
    }

    Item {
        anchors.fill: parent
        anchors.margins: Theme.margin
        enabled: !root.showsScores

        ModeCards {
            id: cards
            width: parent.width
            height: Math.round(parent.height * 0.21)
            home: root.home
            focus: true
        }

        When {
            holds: root.home.picture !== null

            ArenaView {
                id: preview
                y: form.y
                width: form.x - Theme.margin
                height: form.height - (campaign.visible ? campaign.height + Theme.gap : 0)
                picture: root.home.picture
                seat: picture.isDark ? 0 : -1

                Handling {
                    anchors.fill: parent
                    viewpoint: preview.viewpoint
                }
            }
        }

        CampaignStrip {
            id: campaign
            anchors.bottom: parent.bottom
            width: form.x - Theme.margin
            visible: root.home.campaign !== ""
            home: root.home
        }

        MatchForm {
            id: form
            anchors.right: parent.right
            anchors.top: cards.bottom
            anchors.topMargin: Theme.padding
            anchors.bottom: parent.bottom
            home: root.home
            onScoresRequested: root.showsScores = true
        }
    }

    When {
        holds: root.showsScores

        Sheet {
            id: sheet

            function close() {
                root.showsScores = false;
                cards.forceActiveFocus();
            }

            sheetWidth: 1.25 * Theme.formWidth
            Keys.onEscapePressed: close()

            Heading {
                text: qsTr("Best scores")
            }
            Caption {
                width: parent.width
                text: qsTr("%1, as it is set up now").arg(root.home.title)
                color: Theme.muted
            }
            ScoreTable {
                width: parent.width
                scores: root.home.scores
            }
            PushButton {
                width: parent.width
                text: qsTr("Close")
                shortcut: qsTr("Esc")
                focus: true
                onClicked: sheet.close()
            }
        }
    }
}
