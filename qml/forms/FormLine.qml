pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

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

    // Within a ColumnLayout, Qt 6.4 can miss the label's new width and leave it at 0.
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
        RowLayout {
            width: root.width
            spacing: 0

            Caption {
                Layout.fillWidth: root.type === FormModel.Heading || root.type === FormModel.Flag
                Layout.preferredWidth: Math.round(root.width * 0.44) - (root.buttonGlyphs.length > 1 ? 2 * Style.rowHeight : 0)
                Layout.preferredHeight: Style.rowHeight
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
                            visible: true
                        }
                    }
                }
            }
            // Only the control that this line needs is made.
            RowLayout {
                When {
                    holds: root.type === FormModel.Flag

                    Toggle {
                        Layout.maximumWidth: Style.barHeight
                        implicitWidth: Style.barHeight
                        label: ""
                        focusPolicy: Qt.TabFocus
                        on: root.value === "true"
                        Accessible.name: root.label
                        onToggled: root.act(on ? "false" : "true")
                    }
                }
                When {
                    holds: root.type === FormModel.Choice

                    Dropdown {
                        Layout.fillWidth: true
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

                        Layout.fillWidth: true
                        rightPadding: unit.width + Style.gap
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
                        SmallCaption {
                            id: unit
                            anchors.right: parent.right
                            anchors.rightMargin: Style.gap
                            width: Math.min(implicitWidth, field.width - Style.barHeight)
                            height: field.height
                            text: root.unit
                        }
                    }
                }
                When {
                    holds: root.type === FormModel.Action

                    PushButton {
                        implicitHeight: Style.rowHeight
                        focusPolicy: Qt.TabFocus
                        text: root.label
                        tip: root.help
                        onClicked: root.act("")
                    }
                }
            }
            Repeater {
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
        Note {
            width: root.width
            bottomPadding: Style.tight
            text: root.problem || (root.startsGroup ? root.help : "")
            warns: root.problem !== ""
        }
    }
}
