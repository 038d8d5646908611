pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

Section {
    id: root

    required property Preferences preferences

    title: qsTr("Seeing")

    Chooser {
        readonly property list<int> sizes: [100, 125, 150, 175, 200]

        label: qsTr("Text size")
        choices: Array.from(sizes, size => qsTr("%1%").arg(size))
        chosen: Math.max(0, Math.min(Math.round((root.preferences.textPercent - 100) / 25), sizes.length - 1))
        onPicked: choice => root.preferences.textPercent = sizes[choice]
    }
    Advice {
        text: Style.wantedScale - Style.scale > 0.1 ? qsTr("Text this large needs a larger window.") : ""
    }
    DesktopChooser {
        label: qsTr("High contrast")
        chosen: root.preferences.highContrastChoice
        onPicked: choice => root.preferences.highContrastChoice = choice
    }
    Advice {
        text: qsTr("Bright text, a black floor and a ring round all food.")
    }
    Toggle {
        label: qsTr("Colour-blind palette")
        on: root.preferences.colourBlind
        onToggled: root.preferences.colourBlind = !on
    }
    Row {
        Layout.leftMargin: Style.gap
        spacing: Style.tight

        Each {
            model: 8

            SeatBadge {
                required property int index

                seat: index
            }
        }
    }
    Advice {
        text: qsTr("Snakes, keys and gates stay apart with red, green or blue blindness. Food gets a ring.")
    }
    PercentSlider {
        label: qsTr("Light in Haunt")
        from: 1
        to: 2.5
        value: root.preferences.hauntBrightness / 100
        onMoved: value => root.preferences.hauntBrightness = Math.round(100 * value)
    }
    Advice {
        text: qsTr("Brightens what you see and remember. The dark still hides the rest.")
    }
}
