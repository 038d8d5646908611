pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// The selections that were saved for use in any level.
ColumnLayout {
    id: root

    required property SavedStamps stamps
    required property SelectionModel selection
    signal done

    spacing: Style.gap
    onVisibleChanged: {
        if (visible)
            stamps.refresh();
    }

    PushButton {
        implicitHeight: Style.rowHeight
        focusPolicy: Qt.TabFocus
        enabled: root.selection.active && !root.selection.floating
        text: qsTr("Save the selection as a stamp")
        onClicked: root.stamps.saveSelection()
    }
    Note {
        text: list.count === 0 ? qsTr("Select part of the map (S) and save it, to use it again in any level.") : qsTr("Click a picture, and then the map.")
    }
    ScrollList {
        id: list
        spacing: Style.gap
        model: root.stamps.rows

        delegate: RowLayout {
            id: stamp

            required property int index
            required property string name
            required property url picture

            width: list.width
            spacing: Style.gap

            Pressable {
                id: button
                implicitWidth: Style.barHeight
                implicitHeight: Style.barHeight
                focusPolicy: Qt.TabFocus
                text: stamp.name
                onClicked: {
                    root.stamps.use(stamp.index);
                    root.done();
                }

                background: Rectangle {
                    radius: Style.radius
                    color: Style.raised
                }

                Image {
                    anchors.fill: parent
                    anchors.margins: Style.tight
                    source: stamp.picture
                    fillMode: Image.PreserveAspectFit
                    smooth: false
                }
                FocusRing {
                    visible: button.hovered || button.visualFocus
                }
            }
            TextField {
                Layout.fillWidth: true
                text: stamp.name
                Accessible.name: qsTr("Name")
                onEditingFinished: {
                    root.stamps.rename(stamp.index, text);
                    text = Qt.binding(() => stamp.name);
                }
                onAccepted: root.done()
            }
            IconButton {
                implicitWidth: Style.rowHeight
                glyph: "trash"
                text: qsTr("Move to the trash")
                onClicked: root.stamps.trash(stamp.index)
            }
        }
    }
}
