import Coil
import QtQuick
import QtQuick.Templates as T

// One line of plain text, with an optional icon before it and a hint while it is empty.
T.TextField {
    id: root

    property string glyph

    implicitWidth: Style.sideWidth
    implicitHeight: Style.rowHeight
    leftPadding: glyph ? Style.iconSize + 2 * Style.gap : Style.gap
    rightPadding: Style.gap
    selectByMouse: true
    opacity: enabled ? 1 : Style.dimmed
    color: Style.text
    selectionColor: Style.accent
    selectedTextColor: Style.ink
    font.family: Style.typeface
    font.pixelSize: Style.bodyText
    verticalAlignment: TextInput.AlignVCenter
    Accessible.name: placeholderText
    onActiveFocusChanged: {
        if (activeFocus)
            selectAll();
    }

    background: Rectangle {
        radius: Style.radius
        color: Style.raised

        FocusRing {
            visible: root.activeFocus
        }
    }

    Icon {
        anchors.left: parent.left
        anchors.leftMargin: Style.gap
        anchors.verticalCenter: parent.verticalCenter
        glyph: root.glyph
        opacity: Style.subdued
    }
    Caption {
        anchors.fill: parent
        leftPadding: root.leftPadding
        rightPadding: root.rightPadding
        visible: root.length === 0 && root.preeditText === ""
        text: root.placeholderText
        color: Style.muted
    }
}
