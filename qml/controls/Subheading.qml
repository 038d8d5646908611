import Coil
import QtQuick

Caption {
    font.pixelSize: Theme.leadText
    font.weight: Font.Bold
}
