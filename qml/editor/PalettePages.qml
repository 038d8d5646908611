pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

RowLayout {
    id: root

    required property StampPalette stamps
    signal touched

    spacing: 0

    Each {
        model: [qsTr("Basics"), qsTr("Terrain"), qsTr("Things"), qsTr("Decor"), qsTr("Stamps")]

        Pressable {
            id: button

            required property int index
            required property string modelData
            readonly property bool current: root.stamps.page === index

            Layout.fillWidth: true
            implicitWidth: implicitContentWidth + Style.padding
            horizontalPadding: Style.stroke
            implicitHeight: Style.rowHeight - Style.tight
            focusPolicy: Qt.TabFocus
            text: modelData
            role: Accessible.PageTab
            marked: current
            onPressed: root.touched()
            onClicked: root.stamps.page = index

            contentItem: SmallCaption {
                text: button.text
                color: button.current || button.hovered ? Style.text : Style.muted
                horizontalAlignment: Text.AlignHCenter
            }
            background: Rectangle {
                radius: height / 2
                color: Style.hovered
                visible: button.current
            }

            FocusRing {
                visible: button.visualFocus
            }
        }
    }
}
