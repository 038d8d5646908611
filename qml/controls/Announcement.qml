import QtQuick

// A screen reader speaks each new text. Qt 6.4 has no call for that, but readers speak a notification as it appears.
Item {
    id: root

    required property string text

    width: 1
    height: 1
    visible: false
    Accessible.role: Accessible.Notification
    Accessible.name: text
    Component.onCompleted: settling.restart()
    onTextChanged: {
        visible = false;
        settling.restart();
    }

    // A text may change in several steps.
    Timer {
        id: settling
        interval: 1
        onTriggered: root.visible = root.text !== ""
    }
}
