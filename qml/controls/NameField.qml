import Coil
import QtQuick

TextField {
    maximumLength: Preferences.LongestName
    Accessible.name: qsTr("Name")
}
