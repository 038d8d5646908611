pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

// The lines of a FormModel, whatever they are.
ScrollColumn {
    id: root

    required property FormModel form
    // The keyboard is free again.
    signal done

    padding: Style.padding
    spacing: Style.tight
    onFormChanged: contentY = 0

    Each {
        model: root.form?.lines

        FormLine {
            Layout.fillWidth: true
            onEntered: value => root.form.enter(index, value)
            onPressed: button => root.form.press(index, button)
            onDone: root.done()
        }
    }
}
