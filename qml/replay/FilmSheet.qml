import Coil
import QtQuick
import QtQuick.Layouts

// What goes into a film, and its size.
Confirmation {
    id: root

    required property Exporter exporter
    required property Transport transport
    required property bool isGif
    readonly property var sizes: [Qt.size(1280, 720), Qt.size(1920, 1080), Qt.size(1080, 1080), Qt.size(1080, 1920)]

    title: isGif ? qsTr("Export an animation") : qsTr("Export a video")
    message: (isGif ? qsTr("It plays at %L1×, without sound, and is scaled down to 640 pixels.") : qsTr("It plays at %L1×, with names, scores and sound.")).arg(transport.speed)
    acceptText: qsTr("Choose a file…")

    Dropdown {
        Layout.fillWidth: true
        Accessible.name: qsTr("Part")
        choices: [qsTr("From %1 to %2").arg(root.transport.clock(root.transport.rangeFrom)).arg(root.transport.clock(root.transport.rangeTo)), qsTr("The highlights")]
        chosen: root.exporter.highlights ? 1 : 0
        onPicked: choice => root.exporter.highlights = choice === 1
    }
    Dropdown {
        Layout.fillWidth: true
        Accessible.name: qsTr("Size")
        choices: [qsTr("Wide, 1280 × 720"), qsTr("Wide, 1920 × 1080"), qsTr("Square, 1080 × 1080"), qsTr("Upright, 1080 × 1920")]
        chosen: root.sizes.findIndex(size => size.width === root.exporter.size.width && size.height === root.exporter.size.height)
        onPicked: choice => root.exporter.size = root.sizes[choice]
    }
}
