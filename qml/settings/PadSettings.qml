pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

Section {
    id: root

    required property App app
    readonly property PadBindings bindings: app.padBindings

    title: qsTr("Pads")
    note: app.padNames || qsTr("No pads. Plug one in at any time.")
    Component.onDestruction: bindings.listening = -1

    GridLayout {
        columns: 6
        rowSpacing: 0

        Each {
            model: root.bindings.purposes

            ColumnLayout {
                id: entry

                required property int index
                required property string modelData
                readonly property bool listening: root.bindings.listening === index

                Layout.preferredWidth: Style.sideWidth
                Layout.alignment: Qt.AlignBottom

                Note {
                    topPadding: Style.gap
                    text: entry.modelData
                    horizontalAlignment: Text.AlignHCenter
                }
                PushButton {
                    implicitHeight: Style.rowHeight
                    text: entry.listening ? qsTr("Press a button") : root.bindings.labels[entry.index]
                    primary: entry.listening
                    Accessible.name: Format.fill(qsTr("%1: %2"), entry.modelData, text)
                    onClicked: root.bindings.listening = entry.listening ? -1 : entry.index
                    onActiveFocusChanged: root.bindings.listening = -1
                    Keys.onEscapePressed: event => {
                        event.accepted = entry.listening;
                        root.bindings.listening = -1;
                    }
                }
            }
        }
    }
    Advice {
        Layout.topMargin: Style.gap
        text: qsTr("These hold for all pads during a match. The left stick always steers, and menus keep the standard buttons.")
    }
    RowLayout {
        spacing: Style.margin

        PercentSlider {
            label: qsTr("Stick dead zone")
            from: 0.05
            to: 0.7
            value: root.app.preferences.deadZone
            onMoved: value => root.app.preferences.deadZone = value
        }
        BarButton {
            implicitHeight: Style.rowHeight
            text: qsTr("Restore the standard buttons")
            onClicked: root.bindings.reset()
        }
    }
}
