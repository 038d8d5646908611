import Coil
import QtQuick

Caption {
    font.pixelSize: Style.titleText
    font.weight: Font.Bold
    Accessible.role: Accessible.Heading
    Accessible.name: text
}
