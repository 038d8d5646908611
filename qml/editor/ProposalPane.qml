import Coil
import QtQuick
import QtQuick.Templates as T

// A sweeping change, while the canvas shows its outcome. Enter accepts it and Esc cancels.
FocusScope {
    id: root

    required property Proposal proposal

    // What was still being typed may bring a warning, which must be seen first.
    function accept() {
        const seen = remarks.text;
        title.forceActiveFocus();
        if (remarks.text === seen)
            proposal.accept();
    }

    Component.onCompleted: forceActiveFocus()
    Keys.onReturnPressed: accept()
    Keys.onEnterPressed: accept()

    Caption {
        id: title
        x: Theme.padding
        width: root.width - 2 * x
        height: Theme.barHeight
        text: root.proposal?.title ?? ""
        font.pixelSize: Theme.leadText
        font.weight: Font.Bold
    }
    Form {
        id: form
        y: title.height
        width: root.width
        height: Math.min(contentHeight, buttons.y - y - Math.min(remarks.height, root.height / 4) - Theme.gap)
        form: root.proposal
    }

    Flickable {
        y: form.y + form.height
        width: root.width
        height: buttons.y - y - Theme.gap
        contentHeight: remarks.height
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        T.ScrollBar.vertical: ScrollBar {}

        Note {
            id: remarks
            x: title.x
            width: title.width
            text: root.proposal ? root.proposal.problem || root.proposal.notes : ""
            warns: !confirm.enabled
            color: warns ? Theme.accent : Theme.text
            lineHeight: 1.2
        }
    }

    Row {
        id: buttons
        x: title.x
        y: root.height - height - Theme.padding
        spacing: Theme.gap

        PushButton {
            width: confirm.width
            text: qsTr("Cancel")
            onClicked: root.proposal.cancel()
        }
        PushButton {
            id: confirm
            width: (title.width - Theme.gap) / 2
            text: root.proposal?.acceptText ?? ""
            primary: true
            focusPolicy: Qt.TabFocus
            enabled: root.proposal?.problem === ""
            onClicked: root.accept()
        }
    }
}
