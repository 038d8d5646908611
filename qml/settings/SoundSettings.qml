import Coil

Section {
    id: root

    required property App app

    title: qsTr("Sound")
    note: app.soundProblem

    PercentSlider {
        label: qsTr("Volume")
        value: root.app.preferences.masterVolume
        onMoved: value => {
            root.app.preferences.masterVolume = value;
            root.app.playSample(false);
        }
    }

    PercentSlider {
        label: qsTr("Game")
        value: root.app.preferences.effectsVolume
        onMoved: value => {
            root.app.preferences.effectsVolume = value;
            root.app.playSample(false);
        }
    }

    PercentSlider {
        label: qsTr("Music")
        value: root.app.preferences.musicVolume
        onMoved: value => {
            root.app.preferences.musicVolume = value;
            root.app.playMusicSample();
        }
    }

    PercentSlider {
        label: qsTr("Menus")
        value: root.app.preferences.interfaceVolume
        onMoved: value => {
            root.app.preferences.interfaceVolume = value;
            root.app.playSample(true);
        }
    }
}
