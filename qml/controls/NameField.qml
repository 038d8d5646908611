import Coil
import QtQuick

TextField {
    maximumLength: 20
    Accessible.name: qsTr("Name")
}
