pragma Singleton
import QtQuick

// Every colour, size and duration of the interface. Sizes keep to an 8-pixel grid.
QtObject {
    // A Preferences.Quality.
    property int quality: 0
    property bool reducedMotion: false
    property bool highContrast: false
    property bool colourBlind: false
    // How much the light of a dark scene is raised, from 1.
    property real brightness: 1

    readonly property color backdrop: highContrast ? "#000000" : "#090c15"
    readonly property color panel: highContrast ? "#000000" : "#111625"
    readonly property color raised: highContrast ? "#1c1c1c" : "#1a2135"
    readonly property color hovered: highContrast ? "#333333" : "#242d47"
    readonly property color line: highContrast ? "#808080" : "#262e46"
    readonly property color scrim: highContrast ? "#e6000000" : "#b8070910"
    readonly property color text: highContrast ? "#ffffff" : "#eef1f8"
    readonly property color muted: highContrast ? "#e6e6e6" : "#949db6"
    readonly property color accent: highContrast ? "#ffd23c" : "#ffb020"
    readonly property color accentHovered: highContrast ? "#ffe896" : "#ffc555"
    readonly property color accentWash: "#22ffb020"
    readonly property color good: colourBlind ? "#7fd4ff" : "#4ade80"
    readonly property color danger: highContrast ? "#ffb3b3" : "#ff6b6b"
    readonly property color ink: highContrast ? "#000000" : "#1c1403"
    // The least blue in a heat map. Without it, the red of its middle is lost on a lawn to the colour-blind.
    readonly property real heatBlue: colourBlind ? 0.9 : 0

    readonly property string typeface: "Inter"
    readonly property int tinyText: 10
    readonly property int smallText: 12
    readonly property int bodyText: 14
    readonly property int leadText: 18
    readonly property int titleText: 28
    readonly property int giantText: 96

    readonly property int stroke: 2
    readonly property int tight: 4
    readonly property int gap: 8
    readonly property int padding: 16
    readonly property int margin: 24
    readonly property int radius: 8
    readonly property int panelRadius: 16
    readonly property int iconSize: 20
    readonly property int rowHeight: 32
    readonly property int controlHeight: 40
    readonly property int barHeight: 56
    readonly property int railWidth: 72
    readonly property int sideWidth: 184
    readonly property int formWidth: 320
    readonly property int cardWidth: 208
    readonly property real pictureShape: 0.625 // height to width
    readonly property int resultsWidth: 400
    readonly property int thumbnailWidth: 96
    readonly property int replayRowHeight: 80

    // Opacities: of what cannot be used, and of an icon at rest.
    readonly property real dimmed: 0.4
    readonly property real subdued: highContrast ? 0.9 : 0.65
    // Of what lies over a running match.
    readonly property real veiled: highContrast ? 1 : 0.85

    // Milliseconds.
    readonly property int quick: reducedMotion ? 0 : 120
    readonly property int gentle: reducedMotion ? 0 : 280
    readonly property int countingTime: reducedMotion ? 0 : 900
    readonly property int tipDelay: 500
    readonly property int reactionTime: 400
    readonly property int holdTime: 1000
    readonly property int readingTime: 3000
    readonly property int resultsDelay: 1000
    readonly property int finaleDelay: 2400
    readonly property int lingering: 8000
}
