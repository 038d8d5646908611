import Coil

Confirmation {
    required property LedModel led

    title: qsTr("This level does not fit your LEDs")
    message: led.sizeMismatch
    acceptText: qsTr("Play this level")
    otherText: qsTr("Generate a map")
    onAccepted: led.resolve(false)
    onOtherChosen: led.resolve(true)
    onCancelled: led.dropRequest()
}
