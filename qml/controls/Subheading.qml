import Coil
import QtQuick

Caption {
    font.pixelSize: Style.leadText
    font.weight: Font.Bold
}
