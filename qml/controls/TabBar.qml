pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

RowLayout {
    id: root

    required property list<string> titles
    // How many of them show. Qt 6.4 crashes if the titles change while the bar is being laid out.
    property int count: titles.length
    property int current: 0
    // A click takes the focus, and so ends any typing before the page changes.
    property bool takesFocus: false

    spacing: 0
    Accessible.role: Accessible.PageTabList
    Accessible.name: qsTr("Tabs")

    Each {
        model: root.titles

        Pressable {
            id: button

            required property int index
            required property string modelData

            Layout.fillWidth: true
            visible: index < root.count
            implicitWidth: implicitContentWidth + Style.margin
            implicitHeight: Style.controlHeight
            focusPolicy: root.takesFocus ? Qt.StrongFocus : Qt.TabFocus
            text: modelData
            role: Accessible.PageTab
            marked: root.current === index
            onClicked: root.current = index

            contentItem: FittedCaption {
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
