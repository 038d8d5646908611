pragma ComponentBehavior: Bound
import Coil
import QtQuick

FocusScope {
    id: root

    required property int index
    required property int sort
    required property string label
    required property string help
    required property string value
    required property string unit
    required property string example
    required property list<string> choices
    required property bool leads
    required property list<string> buttonGlyphs
    required property list<string> buttonTexts
    required property string problem
    readonly property real controlX: label === "" ? 0 : Math.round(width * 0.44)
    readonly property real controlEnd: width - buttons.width
    signal entered(string value)
    signal pressed(int button)
    signal done

    // Whatever is being typed in another line counts first.
    function act(choice: string) {
        forceActiveFocus();
        entered(choice);
    }

    height: note.visible ? note.y + note.height + Theme.tight : row.y + row.height

    Rectangle {
        y: Theme.gap
        width: root.width
        height: 1
        visible: row.y > 0
        color: Theme.line
    }

    Item {
        id: row
        y: root.leads && root.index > 0 ? Theme.padding : 0
        width: root.width
        height: Theme.rowHeight

        Caption {
            width: root.sort === FormModel.Heading || root.sort === FormModel.Flag ? root.controlEnd - Theme.controlHeight : root.controlX - Theme.tight
            height: row.height
            visible: root.sort !== FormModel.Action
            text: root.label
            color: root.leads ? Theme.text : Theme.muted
            font.weight: root.leads ? Font.Bold : Font.Normal

            HoverHandler {
                id: hover
            }
        }
        When {
            holds: hover.hovered && !root.leads && root.help !== ""

            Item {
                anchors.fill: row

                Tip {
                    text: root.help
                    visible: true
                }
            }
        }

        When {
            holds: root.sort === FormModel.Flag

            Toggle {
                x: root.controlEnd - width
                width: Theme.barHeight
                label: ""
                focusPolicy: Qt.TabFocus
                on: root.value === "true"
                Accessible.name: root.label
                onToggled: root.act(on ? "false" : "true")
            }
        }
        When {
            holds: root.sort === FormModel.Choice

            Dropdown {
                x: root.buttonGlyphs.length > 1 ? root.controlX - 2 * Theme.rowHeight : root.controlX
                width: root.controlEnd - x
                text: root.label || root.help
                choices: root.choices
                chosen: Number(root.value)
                onPicked: choice => root.entered(choice)
            }
        }
        When {
            holds: root.sort === FormModel.Entry

            TextField {
                id: field

                property bool edited: false

                function enter() {
                    if (!edited)
                        return;
                    edited = false;
                    root.entered(text);
                    text = Qt.binding(() => root.value);
                }
                function forget() {
                    edited = false;
                    text = Qt.binding(() => root.value);
                }

                // An Enter that ends typing does nothing more.
                function finish(event: KeyEvent) {
                    event.accepted = edited;
                    enter();
                    root.done();
                }

                x: root.controlX
                width: root.controlEnd - x
                rightPadding: unit.width + Theme.gap
                activeFocusOnTab: true
                text: root.value
                placeholderText: root.example
                Accessible.name: root.label
                Accessible.description: root.help
                onTextEdited: edited = true
                onEditingFinished: enter()
                Keys.onReturnPressed: event => finish(event)
                Keys.onEnterPressed: event => finish(event)
                Keys.onEscapePressed: event => {
                    event.accepted = edited;
                    forget();
                    root.done();
                }

                // What was typed for one line must not go to another that takes its place.
                Connections {
                    function onLabelChanged() {
                        field.forget();
                    }

                    target: root
                }
                Caption {
                    id: unit
                    x: field.width - width - Theme.gap
                    width: Math.min(implicitWidth, field.width - Theme.barHeight)
                    height: field.height
                    text: root.unit
                    color: Theme.muted
                    font.pixelSize: Theme.smallText
                }
            }
        }
        When {
            holds: root.sort === FormModel.Action

            PushButton {
                width: root.width
                height: row.height
                focusPolicy: Qt.TabFocus
                text: root.label
                tip: root.help
                onClicked: root.act("")
            }
        }

        Row {
            id: buttons
            anchors.right: parent.right

            Repeater {
                model: root.buttonGlyphs

                IconButton {
                    required property int index
                    required property string modelData

                    width: Theme.rowHeight
                    height: width
                    glyph: modelData
                    text: root.buttonTexts[index] ?? ""
                    onPressed: root.done()
                    onClicked: root.pressed(index)
                }
            }
        }
    }

    Note {
        id: note
        y: row.y + row.height
        width: root.width
        text: root.problem || (root.leads ? root.help : "")
        warns: root.problem !== ""
    }
}
