import Coil

Caption {
    color: Theme.muted
    font.pixelSize: Theme.smallText
}
