import Coil

Caption {
    color: Style.muted
    font.pixelSize: Style.smallText
}
