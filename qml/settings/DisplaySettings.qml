import Coil

Section {
    id: root

    required property App app
    readonly property Preferences preferences: app.preferences

    title: qsTr("Display")

    LanguageRow {
        language: root.app.language
    }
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
        label: qsTr("Chase camera")
        on: root.preferences.chaseCamera
        onToggled: root.preferences.chaseCamera = !on
    }
    PushButton {
        implicitHeight: Style.rowHeight
        text: qsTr("Explain monsters and mechanics again")
        onClicked: root.app.play.lessons.forget()
    }
}
