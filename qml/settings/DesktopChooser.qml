import Coil
import QtQuick

// Chooses a Preferences.Choice.
Chooser {
    choices: [qsTr("As the desktop"), qsTr("Off"), qsTr("On")]
}
