import Coil
import QtQuick
import QtQuick.Layouts

// A panel round a column, and as large as that needs.
Panel {
    id: root

    default property alias content: column.data
    property alias spacing: column.spacing
    property real padding: Style.padding

    implicitWidth: column.implicitWidth + 2 * padding
    implicitHeight: column.implicitHeight + 2 * padding

    ColumnLayout {
        id: column
        anchors.fill: parent
        anchors.margins: root.padding
        spacing: Style.gap
    }
}
