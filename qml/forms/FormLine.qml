pragma ComponentBehavior: Bound
import Coil
import QtQuick

FocusScope {
    id: root

    required property int index
    required property int type
    required property string label
    required property string help
    required property string value
    required property string unit
    required property string example
    required property list<string> choices
    required property bool startsGroup
    required property list<string> buttonGlyphs
    required property list<string> buttonTexts
    required property string problem
    readonly property bool folds: type === FormModel.Heading && value !== ""
    signal entered(string value)
    signal pressed(int button)
    signal done

    // Whatever is being typed in another line counts first.
    function act(choice: string) {
        forceActiveFocus();
        entered(choice);
    }

    implicitHeight: column.implicitHeight

    // No layouts: in Qt 6.4 they miss the label's new width.
    Column {
        id: column

        Item {
            width: root.width
            height: root.folds ? Style.tight : 2 * Style.gap
            visible: root.startsGroup && root.index > 0

            Rectangle {
                y: root.folds ? 0 : Style.gap
                width: root.width
                height: 1
                color: Style.line
            }
        }
        Item {
            width: root.width
            height: Style.rowHeight

            FittedCaption {
                id: caption
                width: root.type === FormModel.Heading ? buttons.x : root.type === FormModel.Flag ? buttons.x - Style.barHeight : Math.round(root.width * 0.44) - (root.buttonGlyphs.length > 1 ? 2 * Style.rowHeight : 0)
                height: parent.height
                visible: root.type !== FormModel.Action && text !== ""
                leftPadding: root.folds ? Style.margin : 0
                rightPadding: Style.tight
                text: root.label
                color: root.startsGroup ? Style.text : Style.muted
                font.weight: root.startsGroup ? Font.Bold : Font.Normal

                HoverHandler {
                    id: hover
                }
                When {
                    holds: root.folds

                    Pressable {
                        id: fold
                        anchors.fill: parent
                        focusPolicy: Qt.TabFocus
                        text: root.label
                        role: Accessible.CheckBox
                        marked: root.value === "open"
                        onClicked: root.act("")

                        Icon {
                            anchors.verticalCenter: parent.verticalCenter
                            glyph: root.value === "open" ? "down" : "next"
                            opacity: fold.hovered ? 1 : Style.subdued
                        }
                        FocusRing {
                            visible: fold.visualFocus
                        }
                    }
                }
                When {
                    holds: hover.hovered && !root.startsGroup && root.help !== ""

                    Item {
                        anchors.fill: parent

                        Tip {
                            text: root.help
                        }
                    }
                }
            }
            // Only the control that this line needs is made.
            Item {
                x: caption.visible ? caption.width : 0
                width: buttons.x - x
                height: parent.height

                When {
                    holds: root.type === FormModel.Flag

                    Toggle {
                        anchors.fill: parent
                        label: ""
                        on: root.value === "true"
                        Accessible.name: root.label
                        onToggled: root.act(on ? "false" : "true")
                    }
                }
                When {
                    holds: root.type === FormModel.Choice

                    Dropdown {
                        anchors.fill: parent
                        text: root.label || root.help
                        choices: root.choices
                        chosen: Number(root.value)
                        placeholder: root.example
                        onPicked: choice => root.entered(choice)
                    }
                }
                When {
                    holds: root.type === FormModel.Entry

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

                        anchors.fill: parent
                        rightPadding: unit.width + Style.gap
                        activeFocusOnTab: true
                        text: root.value
                        placeholderText: root.example
                        Accessible.name: root.label || root.help
                        Accessible.description: root.problem || root.help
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
                        FittedCaption {
                            id: unit
                            anchors.right: parent.right
                            anchors.rightMargin: Style.gap
                            width: Math.min(implicitWidth, field.width - Style.barHeight)
                            height: field.height
                            text: root.unit
                            color: Style.muted
                            font.pixelSize: Style.smallText
                            horizontalAlignment: Text.AlignRight
                        }
                    }
                }
                When {
                    holds: root.type === FormModel.Action

                    PushButton {
                        anchors.fill: parent
                        focusPolicy: Qt.TabFocus
                        text: root.label
                        tip: root.help
                        onClicked: root.act("")
                    }
                }
            }
            Row {
                id: buttons
                anchors.right: parent.right

                Each {
                    model: root.buttonGlyphs

                    IconButton {
                        required property int index
                        required property string modelData

                        implicitWidth: Style.rowHeight
                        implicitHeight: Style.rowHeight
                        glyph: modelData
                        text: root.buttonTexts[index] ?? ""
                        onPressed: root.done()
                        onClicked: root.pressed(index)
                    }
                }
            }
        }
        Note {
            width: root.width
            bottomPadding: Style.tight
            text: root.problem || (root.startsGroup ? root.help : "")
            warns: root.problem !== ""
        }
    }
}
