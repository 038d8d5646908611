pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

ArrowScope {
    id: root

    required property HomeModel home
    required property bool attended
    property bool showsScores: false
    property bool showsDaily: false
    signal partyRequested

    Component.onCompleted: home.open()
    Keys.onPressed: event => keyMap.press(event)

    KeyMap {
        id: keyMap

        KeyAction {
            keys: ["Enter"]
            text: qsTr("Play")
            onTriggered: root.home.play()
        }
        KeyAction {
            keys: ["Esc"]
            text: qsTr("Back to the modes")
            onTriggered: cards.forceActiveFocus()
        }
    }

    Binding {
        target: root.home
        property: "live"
        value: root.attended && root.visible
    }

    GridLayout {
        anchors.fill: parent
        anchors.margins: Style.margin
        columns: 2
        columnSpacing: Style.margin
        rowSpacing: Style.padding
        enabled: !root.showsScores && !root.showsDaily

        RowLayout {
            Layout.columnSpan: 2
            Layout.fillHeight: false
            Layout.preferredHeight: Math.round((root.height - 2 * Style.margin) * (form.roomy ? 0.21 : 0.18))
            spacing: Style.padding

            ModeCards {
                id: cards
                home: root.home
                focus: true
                Keys.onDownPressed: dailyCard.nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
            }
            DailyCard {
                id: dailyCard
                Layout.fillHeight: true
                Layout.preferredWidth: Math.round(root.width / 8)
                daily: root.home.daily
                onClicked: root.showsDaily = true
            }
        }
        ColumnLayout {
            spacing: Style.gap

            Item {
                Layout.fillWidth: true
                Layout.fillHeight: true

                Caption {
                    anchors.centerIn: parent
                    visible: root.home.tooLargeToPreview
                    text: qsTr("This level is too large for a preview.")
                    color: Style.muted
                }
                When {
                    holds: root.home.hasPicture

                    // Qt 6.4 goes on drawing a View3D that is destroyed by itself, and not with its parent.
                    Item {
                        anchors.fill: parent

                        ArenaView {
                            id: preview
                            anchors.fill: parent
                            visible: !root.home.tooLargeToPreview
                            picture: root.home.picture
                            seat: picture.isDark ? 0 : -1

                            CameraGestures {
                                anchors.fill: parent
                                viewpoint: preview.viewpoint
                            }
                        }
                    }
                }
            }
            Paragraph {
                text: root.home.story
                color: Style.text
                maximumLineCount: 4
            }
            CampaignStrip {
                room: root.width - Style.formWidth - 3 * Style.margin
                home: root.home
            }
            TwistStrip {
                Layout.fillHeight: false
                home: root.home
            }
        }
        MatchForm {
            id: form
            Layout.fillHeight: true
            roomy: root.height > 22 * Style.rowHeight
            home: root.home
            onPartyRequested: root.partyRequested()
            onScoresRequested: root.showsScores = true
        }
    }

    When {
        holds: root.showsDaily

        DailySheet {
            daily: root.home.daily
            onClosed: {
                root.showsDaily = false;
                cards.forceActiveFocus();
            }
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

            sheetWidth: 1.25 * Style.formWidth
            Accessible.name: qsTr("Best scores")
            Keys.onEscapePressed: close()

            Heading {
                text: qsTr("Best scores")
            }
            Paragraph {
                text: qsTr("%1, as it is set up now").arg(root.home.title)
            }
            ScoreTable {
                scores: root.home.scores
            }
            PushButton {
                text: qsTr("Close")
                shortcut: qsTr("Esc")
                focus: true
                onClicked: sheet.close()
            }
        }
    }
}
