pragma Singleton
import QtQuick

// Every colour, size and duration of the interface. Sizes keep to an 8-pixel grid, which is scaled.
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

    // The user's text size, as a share of the desktop's.
    property real textSize: 1
    property size windowSize: Qt.size(1280, 720)
    // The sizes below suit a desktop font of up to 11 points, and a window of 1280 × 720. They grow a little less than it.
    readonly property real desktopScale: Math.max(Application.font.pointSize / 11, 1)
    readonly property real windowScale: Math.max(0.25 + 0.75 * Math.min(windowSize.width / 1280, windowSize.height / 720), 1)
    readonly property real wantedScale: textSize * desktopScale * windowScale
    // Every screen fits 960 × 540 at a scale of 1.
    readonly property real largestScale: Math.max(Math.min(windowSize.width / 960, windowSize.height / 540), 1)
    // In eighths, which keep the grid on whole pixels.
    readonly property real scale: Math.min(Math.round(8 * wantedScale), Math.floor(8 * largestScale)) / 8

    readonly property string typeface: "Inter"
    readonly property int tinyText: Math.round(10 * scale)
    readonly property int smallText: Math.round(12 * scale)
    readonly property int bodyText: Math.round(14 * scale)
    readonly property int leadText: Math.round(18 * scale)
    readonly property int titleText: Math.round(28 * scale)
    readonly property int giantText: Math.round(96 * scale)

    readonly property int stroke: Math.round(2 * scale)
    readonly property int tight: Math.round(4 * scale)
    readonly property int gap: Math.round(8 * scale)
    readonly property int padding: Math.round(16 * scale)
    readonly property int margin: Math.round(24 * scale)
    readonly property int radius: Math.round(8 * scale)
    readonly property int panelRadius: Math.round(16 * scale)
    readonly property int iconSize: Math.round(20 * scale)
    readonly property int rowHeight: Math.round(32 * scale)
    readonly property int controlHeight: Math.round(40 * scale)
    readonly property int barHeight: Math.round(56 * scale)
    readonly property int railWidth: Math.round(72 * scale)
    readonly property int sideWidth: Math.round(184 * scale)
    readonly property int formWidth: Math.round(320 * scale)
    readonly property int cardWidth: Math.round(208 * scale)
    readonly property real pictureShape: 0.625 // height to width
    readonly property int resultsWidth: Math.round(400 * scale)
    readonly property int thumbnailWidth: Math.round(96 * scale)
    readonly property int replayRowHeight: Math.round(80 * scale)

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
