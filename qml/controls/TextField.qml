import Coil
import QtQuick
import QtQuick.Templates as T

// One line of plain text, with an optional icon before it and a hint while it is empty.
T.TextField {
    id: root

    property string glyph

    implicitWidth: Theme.sideWidth
    implicitHeight: Theme.rowHeight
    leftPadding: glyph ? Theme.iconSize + 2 * Theme.gap : Theme.gap
    rightPadding: Theme.gap
    selectByMouse: true
    opacity: enabled ? 1 : Theme.dimmed
    color: Theme.text
    selectionColor: Theme.accent
    selectedTextColor: Theme.ink
    font.family: Theme.typeface
    font.pixelSize: Theme.bodyText
    verticalAlignment: TextInput.AlignVCenter
    Accessible.name: placeholderText
    onActiveFocusChanged: {
        if (activeFocus)
            selectAll();
    }

    background: Rectangle {
        radius: Theme.radius
        color: Theme.raised

        FocusRing {
            visible: root.activeFocus
        }
    }

    Icon {
        anchors.left: parent.left
        anchors.leftMargin: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        glyph: root.glyph
        opacity: Theme.subdued
    }
    Caption {
        anchors.fill: parent
        leftPadding: root.leftPadding
        rightPadding: root.rightPadding
        visible: root.length === 0 && root.preeditText === ""
        text: root.placeholderText
        color: Theme.muted
    }
}
