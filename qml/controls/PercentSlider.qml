import Coil
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

// A share of a whole, shown in per cent.
FormRow {
    id: root

    required property real value
    property alias from: slider.from
    property alias to: slider.to
    // Screen readers look for the range under these names.
    readonly property real minimumValue: from
    readonly property real maximumValue: to
    signal moved(real value)

    function step(by: int) {
        moved(Math.max(from, Math.min(to, value + by * slider.stepSize)));
    }

    Accessible.role: Accessible.Slider
    neededWidth: Style.thumbnailWidth + Style.barHeight
    Accessible.description: percent.text
    Accessible.onIncreaseAction: step(1)
    Accessible.onDecreaseAction: step(-1)
    Keys.onLeftPressed: step(-1)
    Keys.onRightPressed: step(1)

    T.Slider {
        id: slider
        Layout.fillWidth: true
        Layout.fillHeight: true
        value: root.value
        stepSize: 0.05
        snapMode: T.Slider.SnapAlways
        focusPolicy: Qt.NoFocus
        Accessible.ignored: true
        onMoved: root.moved(value)

        background: Rectangle {
            anchors.verticalCenter: parent.verticalCenter
            height: Style.tight
            radius: height / 2
            color: Style.line

            Rectangle {
                width: slider.visualPosition * parent.width
                height: parent.height
                radius: parent.radius
                color: Style.accent
            }
        }
        handle: Rectangle {
            x: slider.visualPosition * (slider.width - width)
            anchors.verticalCenter: parent.verticalCenter
            width: Style.padding
            height: width
            radius: width / 2
            color: Style.text
        }
    }
    Caption {
        id: percent
        Layout.preferredWidth: Style.barHeight
        rightPadding: Style.gap
        text: qsTr("%1%").arg(Math.round(root.value * 100))
        horizontalAlignment: Text.AlignRight
    }
}
