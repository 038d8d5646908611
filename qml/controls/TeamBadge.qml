import Coil
import QtQuick

// A team's letter in its shape, as it follows the team's heads in a match.
Image {
    required property int team

    visible: team > 0
    source: team > 0 ? "qrc:/art/teams/%1.svg".arg("abcd"[team - 1]) : ""
    sourceSize.width: Style.iconSize
    sourceSize.height: Style.iconSize
}
