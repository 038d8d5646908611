import Coil
import QtQuick

Section {
    id: root

    required property Preferences preferences

    title: qsTr("Speed and motion")

    Chooser {
        readonly property list<int> speeds: root.preferences.gameSpeeds

        label: qsTr("Game speed")
        choices: Array.from(speeds, speed => qsTr("%1%").arg(speed))
        chosen: Array.from(speeds).indexOf(root.preferences.gameSpeed)
        onPicked: choice => root.preferences.gameSpeed = speeds[choice]
    }
    Advice {
        text: qsTr("Slows every mode, from the next match on. Each speed has its own best scores. Medals and campaigns count at any speed.")
    }
    DesktopChooser {
        label: qsTr("Reduced motion")
        chosen: root.preferences.reducedMotionChoice
        onPicked: choice => root.preferences.reducedMotionChoice = choice
    }
    Advice {
        text: qsTr("Nothing shakes, sways or slides for show, and the previews stand still.")
    }
}
