import Coil

Section {
    id: root

    required property App app
    readonly property Preferences preferences: app.preferences

    title: qsTr("Picture and pads")
    note: app.padNames || qsTr("No pads. Plug one in at any time.")

    Toggle {
        label: qsTr("Full screen")
        on: root.preferences.fullScreen
        onToggled: root.preferences.fullScreen = !on
    }
    Chooser {
        label: qsTr("3D quality")
        choices: [qsTr("Automatic"), qsTr("Low"), qsTr("High")]
        chosen: root.preferences.qualityInUse
        onPicked: choice => root.preferences.qualityInUse = choice
    }
    Toggle {
        label: qsTr("Reduced motion")
        on: root.preferences.reducedMotion
        onToggled: root.preferences.reducedMotion = !on
    }
    Toggle {
        label: qsTr("Chase camera")
        on: root.preferences.chaseCamera
        onToggled: root.preferences.chaseCamera = !on
    }
    PercentSlider {
        label: qsTr("Stick dead zone")
        from: 0.05
        to: 0.7
        value: root.preferences.deadZone
        onMoved: value => root.preferences.deadZone = value
    }
    PushButton {
        implicitHeight: Style.rowHeight
        text: qsTr("Explain monsters and mechanics again")
        onClicked: root.app.play.lessons.forget()
    }
}
