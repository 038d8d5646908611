import Coil
import QtQuick
import QtQuick.Layouts

// The colours of a heat map, as `resources/shaders/shading.glsl` has them, from none up to a peak.
ColumnLayout {
    id: root

    required property string peak

    spacing: Style.tight

    Rectangle {
        Layout.fillWidth: true
        implicitHeight: Style.gap
        radius: height / 2

        gradient: Gradient {
            orientation: Gradient.Horizontal

            GradientStop {
                position: 0
                color: Qt.rgba(0.45, 0, Math.max(0.6, Style.heatBlue), 0.2)
            }
            GradientStop {
                position: 0.4
                color: Qt.rgba(1, 0, Style.heatBlue, 0.8)
            }
            GradientStop {
                position: 0.8
                color: Qt.rgba(1, 0.74, Style.heatBlue, 1)
            }
            GradientStop {
                position: 1
                color: Qt.rgba(1, 1, Math.max(0.8, Style.heatBlue), 1)
            }
        }
    }
    RowLayout {
        SmallCaption {
            Layout.fillWidth: true
            text: "0"
        }
        SmallCaption {
            text: root.peak
        }
    }
}
