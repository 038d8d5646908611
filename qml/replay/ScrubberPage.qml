pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

FocusScope {
    id: root

    required property ReplaysModel replays
    required property Scrubber scrubber
    required property Preferences preferences
    readonly property Transport transport: scrubber.transport
    // The ending of the film whose size is being chosen.
    property string filmSuffix
    // The ending of the file that is being named for an export.
    property string exportSuffix
    property bool choosesRun: false

    Component.onCompleted: scrubber.shown = true
    onVisibleChanged: {
        scrubber.shown = visible;
        if (!visible) {
            transport.pause();
            replays.catchingUp.cancel();
        }
    }
    onExportSuffixChanged: transport.pause()

    ScreenSaver {
        inhibited: root.visible && root.transport.direction !== 0
    }

    ScrubberKeys {
        id: content
        anchors.fill: parent
        focus: true
        enabled: root.filmSuffix === "" && root.exportSuffix === "" && !root.replays.catchingUp.running && !root.choosesRun && !deadSeat.holds
        replays: root.replays
        scrubber: root.scrubber
        preferences: root.preferences
        onEnabledChanged: {
            if (enabled)
                forceActiveFocus();
        }
        onExportRequested: bar.offerExports()
        onBookmarkRequested: side.addBookmark()
        onZoomed: factor => timeline.zoom(factor)
        onSnapped: face => view.viewpoint.snap(face)

        ColumnLayout {
            anchors.fill: parent
            spacing: 0

            ScrubberBar {
                id: bar
                replays: root.replays
                scrubber: root.scrubber
                preferences: root.preferences
                onExportChosen: suffix => root.exportSuffix = suffix
                onFilmChosen: suffix => {
                    root.replays.exporter.highlights = root.scrubber.playsHighlights;
                    root.filmSuffix = suffix;
                }
            }
            RowLayout {
                spacing: 0

                ColumnLayout {
                    spacing: 0

                    ReplayHud {
                        Layout.fillHeight: false
                        Layout.preferredHeight: Style.controlHeight
                        Layout.leftMargin: Style.padding
                        Layout.rightMargin: Style.padding
                        hud: root.scrubber.hud
                        moment: root.scrubber.moment
                        onWayOutTaken: root.replays.takeWayOut()
                    }
                    PlayerView {
                        id: view
                        Layout.fillWidth: true
                        Layout.fillHeight: true
                        view: root.scrubber.view
                        seat: root.scrubber.seat < 0 && root.scrubber.directed ? root.scrubber.view.directedSeat : root.scrubber.seat
                        showsLeds: root.preferences.ledLook
                        // The data outlives this view, and Qt 6.4 would go on telling the destroyed texture of its changes.
                        Component.onDestruction: heat.textureData = null

                        overlays: [
                            StateTexture {
                                id: heat
                                textureData: root.scrubber.statistics.heat
                                smooth: true
                            },
                            FaceOverlay {
                                viewpoint: view.viewpoint
                                visible: root.scrubber.statistics.heatPeak > 0
                                depthBias: 2300
                                shader: "shading"
                                marks: heat
                            }
                        ]
                    }
                    InputStrip {
                        visible: root.scrubber.showsInputs
                        scrubber: root.scrubber
                    }
                }
                ScrubberSide {
                    id: side
                    Layout.fillHeight: true
                    replays: root.replays
                    scrubber: root.scrubber
                    onOtherFileRequested: root.choosesRun = true
                    onReleased: content.forceActiveFocus()
                }
            }
            Card {
                Layout.fillWidth: true
                padding: 0
                spacing: 0
                radius: 0

                TransportBar {
                    Layout.leftMargin: Style.padding
                    Layout.rightMargin: Style.padding
                    scrubber: root.scrubber
                    onBookmarkRequested: side.addBookmark()
                    onZoomed: factor => timeline.zoom(factor)
                }
                ReplayTimeline {
                    id: timeline
                    Layout.fillWidth: true
                    Layout.leftMargin: Style.padding
                    Layout.rightMargin: Style.padding
                    implicitHeight: (root.height < 2 * Style.formWidth + Style.margin ? 3 : 4) * Style.rowHeight
                    scrubber: root.scrubber
                    showsLeds: root.preferences.ledLook
                    measure: side.measure
                    onTouched: content.forceActiveFocus()
                }
            }
        }
    }

    When {
        holds: root.filmSuffix !== ""

        FilmSheet {
            exporter: root.replays.exporter
            transport: root.transport
            isGif: root.filmSuffix === "gif"
            onCancelled: root.filmSuffix = ""
            onAccepted: {
                root.exportSuffix = root.filmSuffix;
                root.filmSuffix = "";
            }
        }
    }
    When {
        holds: root.exportSuffix !== ""

        FileDialog {
            title: root.exportSuffix === "png" ? qsTr("Export this picture") : qsTr("Export")
            saves: true
            folder: root.replays.lastFolder
            suffixes: [root.exportSuffix]
            name: `${root.replays.exportName()}.${root.exportSuffix}`
            onCancelled: root.exportSuffix = ""
            onAccepted: path => {
                root.exportSuffix = "";
                root.replays.exportTo(path, view);
            }
        }
    }
    When {
        holds: root.choosesRun

        FileDialog {
            title: qsTr("Compare with another run")
            suffixes: ["coilreplay"]
            folder: root.replays.lastFolder
            onCancelled: root.choosesRun = false
            onAccepted: path => {
                root.choosesRun = false;
                root.scrubber.comparison.open(path);
            }
        }
    }
    Connections {
        function onLastAliveOffered(name: string, tick: int, seat: int) {
            deadSeat.name = name;
            deadSeat.tick = tick;
            deadSeat.seat = seat;
            deadSeat.holds = true;
        }

        target: root.replays
    }
    When {
        id: deadSeat

        property string name
        property int tick
        property int seat

        holds: false

        Confirmation {
            title: qsTr("%1 is dead here").arg(deadSeat.name)
            message: qsTr("Take over at %1 instead, just before the snake was lost?").arg(root.transport.preciseClock(deadSeat.tick))
            acceptText: qsTr("Take over there")
            onCancelled: deadSeat.holds = false
            onAccepted: {
                root.replays.takeOverAt(deadSeat.tick, deadSeat.seat);
                deadSeat.holds = false;
            }
        }
    }
    When {
        holds: root.replays.catchingUp.running

        ProgressSheet {
            title: qsTr("Catching up")
            detail: qsTr("Playing the match again up to %1").arg(root.transport.clock(root.transport.tick))
            progress: root.replays.catchingUp.progress
            onCancelled: root.replays.catchingUp.cancel()
        }
    }
}
