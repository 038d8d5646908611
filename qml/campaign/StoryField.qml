import Coil
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

// Several lines of plain text, below a label. Tab leaves it.
ColumnLayout {
    id: root

    required property string label
    required property string text
    required property string hint
    signal edited(string text)

    Layout.preferredWidth: Style.formWidth // so that those in a row come out equal
    spacing: Style.gap
    opacity: enabled ? 1 : Style.dimmed

    Caption {
        Layout.fillWidth: true
        text: root.label
        font.weight: Font.Bold
    }
    Flickable {
        Layout.fillWidth: true
        Layout.fillHeight: true
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        T.ScrollBar.vertical: ScrollBar {}
        T.TextArea.flickable: T.TextArea {
            id: area
            implicitHeight: contentHeight + 2 * padding
            padding: Style.padding
            text: root.text
            textFormat: TextEdit.PlainText
            wrapMode: TextEdit.Wrap
            selectByMouse: true
            activeFocusOnTab: true
            color: Style.text
            selectionColor: Style.accent
            selectedTextColor: Style.ink
            font.family: Style.typeface
            font.pixelSize: Style.bodyText
            Accessible.name: root.label
            Keys.onTabPressed: nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
            onTextChanged: {
                if (text !== root.text)
                    root.edited(text);
                if (text !== root.text) // It is over the limit.
                    remove(root.text.length, length);
            }

            background: Rectangle {
                radius: Style.radius
                color: Style.raised

                FocusRing {
                    visible: area.activeFocus
                }
            }

            Paragraph {
                width: area.width
                padding: area.padding
                visible: area.length === 0 && area.preeditText === ""
                text: root.hint
            }
        }
    }
}
