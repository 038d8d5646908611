import Coil
import QtQuick
import QtQuick.Layouts

// How often one start wins. The pale band is the margin of error.
RowLayout {
    id: root

    required property int index
    required property real share
    required property real least
    required property real most

    spacing: Style.gap

    SeatBadge {
        seat: root.index
    }
    Rectangle {
        id: track
        Layout.fillWidth: true
        implicitHeight: Style.gap
        radius: height / 2
        color: Style.line
        Accessible.role: Accessible.ProgressBar
        Accessible.name: qsTr("Wins of start %1").arg(root.index + 1)

        Rectangle {
            x: root.least * track.width
            width: (root.most - root.least) * track.width
            height: track.height
            radius: track.radius
            color: Style.accent
            opacity: Style.dimmed
        }
        Rectangle {
            x: root.share * (track.width - width)
            anchors.verticalCenter: parent.verticalCenter
            width: Style.tight
            height: Style.padding
            radius: width / 2
            color: Style.accent
        }
    }
    Caption {
        Layout.preferredWidth: Style.controlHeight
        text: qsTr("%1%").arg(Math.round(100 * root.share))
        horizontalAlignment: Text.AlignRight
    }
    SmallCaption {
        Layout.preferredWidth: Style.barHeight
        text: qsTr("%1–%2%").arg(Math.round(100 * root.least)).arg(Math.round(100 * root.most))
        horizontalAlignment: Text.AlignRight
    }
}
