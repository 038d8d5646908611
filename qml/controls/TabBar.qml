pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

RowLayout {
    id: root

    required property list<string> titles
    property int current: 0
    // A click takes the focus, and so ends any typing before the page changes.
    property bool takesFocus: false

    spacing: 0

    Repeater {
        model: root.titles

        Pressable {
            id: button

            required property int index
            required property string modelData

            Layout.fillWidth: true
            implicitWidth: Style.sideWidth
            implicitHeight: Style.controlHeight
            focusPolicy: root.takesFocus ? Qt.StrongFocus : Qt.TabFocus
            text: modelData
            Accessible.role: Accessible.PageTab
            onClicked: root.current = index

            contentItem: Caption {
                text: button.text
                color: root.current === button.index || button.hovered ? Style.text : Style.muted
                font.weight: Font.Bold
                horizontalAlignment: Text.AlignHCenter
            }
            background: Rectangle {
                anchors.bottom: parent.bottom
                height: Style.stroke
                color: root.current === button.index ? Style.accent : Style.line
            }

            FocusRing {
                visible: button.visualFocus
            }
        }
    }
}
