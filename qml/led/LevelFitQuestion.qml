import Coil

Confirmation {
    required property LedModel led

    title: qsTr("Fit the level to your LEDs?")
    message: led.sizeMismatch
    acceptText: qsTr("Fit it")
    otherText: qsTr("Play as it is")
    onAccepted: led.resolve(true)
    onOtherChosen: led.resolve(false)
    onCancelled: led.dropRequest()
}
