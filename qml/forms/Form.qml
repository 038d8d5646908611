pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Templates as T

// The lines of a FormModel, whatever they are.
Flickable {
    id: root

    required property FormModel form
    // The keyboard is free again.
    signal done

    function reveal(line: Item) {
        contentY = Math.min(line.y, Math.max(contentY, line.y + line.height - height));
    }

    contentHeight: lines.height
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    T.ScrollBar.vertical: ScrollBar {}
    onFormChanged: contentY = 0

    Column {
        id: lines
        x: Theme.padding
        width: root.width - 2 * x
        bottomPadding: Theme.padding
        spacing: Theme.tight

        Repeater {
            model: root.form?.lines

            FormLine {
                id: line
                width: lines.width
                onEntered: value => root.form.enter(index, value)
                onPressed: button => root.form.press(index, button)
                onDone: root.done()
                onActiveFocusChanged: {
                    if (activeFocus)
                        root.reveal(line);
                }
            }
        }
    }
}
