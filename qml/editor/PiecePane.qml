pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// The list of pieces, above the form of those that are picked.
ColumnLayout {
    id: root

    required property PieceList pieces
    required property FormModel inspector
    signal done

    spacing: Style.gap
    Component.onCompleted: pieces.setShown(true)
    Component.onDestruction: pieces?.setShown(false)

    ScrollList {
        id: list
        Layout.leftMargin: Style.gap
        Layout.rightMargin: Style.gap
        Layout.preferredHeight: Style.sideWidth
        model: root.pieces.rows

        delegate: ListRow {
            required property int index
            required property string title
            required property string note
            required property bool isHeading
            required property bool isPicked

            width: list.width
            height: Style.rowHeight - Style.tight
            leftPadding: isHeading ? Style.gap : Style.margin
            text: title
            detail: note
            bold: isHeading
            lit: isPicked
            onPressed: root.done()
            onClicked: root.pieces.click(index)
        }
    }
    Rectangle {
        Layout.fillWidth: true
        implicitHeight: 1
        color: Style.line
    }
    Note {
        Layout.margins: Style.padding
        Layout.topMargin: 0
        text: !root.inspector.empty ? "" : list.count === 0 ? qsTr("Nothing is placed yet. Choose a piece in the Paint tab.") : qsTr("Click a piece, or a heading for all under it. Ctrl or Shift picks several, to change them at once.")
    }
    Form {
        Layout.preferredHeight: Style.sideWidth
        visible: !root.inspector.empty
        form: root.inspector
        onDone: root.done()
    }
}
