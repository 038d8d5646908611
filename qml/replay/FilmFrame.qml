pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts
import QtQuick3D

// One frame of a film, at any size: the arena under the names and scores, and what has just happened.
Rectangle {
    id: root

    required property FilmScene film
    readonly property HudModel hud: film.hud
    // All text is laid out for a shorter side of this many pixels, and scaled.
    readonly property real zoom: Math.max(Math.min(width, height) / 480, 0.75) / Style.scale

    color: Style.backdrop

    Connections {
        // An arena that is wider than the film is cropped round the head, so that it fills the frame.
        function onOpened() {
            const face = arena.picture.faceSize;
            if (!arena.picture.isCube && !arena.viewpoint.cropped && !arena.chases && !arena.doughnut)
                arena.viewpoint.zoom(Math.max(1, face.x / face.y * arena.height / arena.width));
        }

        target: root.film
    }

    ArenaView {
        id: arena
        anchors.fill: parent
        anchors.topMargin: (scores.y + scores.height) * root.zoom
        anchors.bottomMargin: picture.isCube ? Style.margin * root.zoom : 0
        renderMode: View3D.Offscreen
        picture: root.film.view.picture
        in3d: root.film.view.in3d
        doughnut: root.film.view.doughnut
        showsLeds: root.film.showsLeds
        seat: root.film.seat
        chases: root.film.view.chases && seat >= 0
        watches: true
    }

    Item {
        width: root.width / root.zoom
        height: root.height / root.zoom
        scale: root.zoom
        transformOrigin: Item.TopLeft

        GridLayout {
            id: scores
            x: Style.gap
            y: Style.tight
            width: parent.width - 2 * Style.gap
            height: Math.ceil(root.hud.seatCount / columns) * Style.rowHeight
            columns: Math.ceil(root.hud.seatCount / Math.ceil(root.hud.seatCount * 1.1 * Style.thumbnailWidth / Math.max(width, 1))) || 1
            columnSpacing: Style.tight
            rowSpacing: 0

            Each {
                model: root.hud.standings

                RowLayout {
                    id: player

                    required property int seat
                    required property string name
                    required property int score
                    required property bool alive

                    Layout.preferredWidth: 1 // so that all come out equal
                    Layout.fillWidth: true
                    spacing: Style.tight
                    opacity: alive ? 1 : Style.subdued

                    Rectangle {
                        implicitWidth: Style.tight + Style.stroke
                        implicitHeight: Style.iconSize
                        radius: Style.stroke
                        color: SeatPalette.colourAt(root.hud.colours[player.seat] ?? 0)
                    }
                    Caption {
                        Layout.fillWidth: true
                        Layout.maximumWidth: Math.ceil(implicitWidth)
                        text: player.name
                        color: player.seat === root.film.seat ? Style.text : Style.muted
                    }
                    Caption {
                        Layout.fillWidth: true
                        Layout.minimumWidth: implicitWidth
                        text: player.score
                        font.weight: Font.Bold
                    }
                }
            }
        }
        Rectangle {
            anchors.horizontalCenter: parent.horizontalCenter
            anchors.bottom: parent.bottom
            anchors.bottomMargin: Style.gap
            width: caption.width + 2 * Style.gap
            height: caption.height + Style.gap
            radius: Style.radius
            color: Style.scrim

            Caption {
                id: caption
                anchors.centerIn: parent
                width: Math.min(implicitWidth, scores.width - 2 * Style.gap)
                text: root.film.caption || `${root.film.title} · ${root.hud.clock}`
                color: root.film.caption ? Style.accent : Style.muted
                font.weight: root.film.caption ? Font.Bold : Font.Normal
            }
        }
    }
}
