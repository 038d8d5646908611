import Coil
import QtQuick
import QtQuick.Layouts

// A sweeping change, while the canvas shows its outcome. Enter accepts it and Esc cancels.
FocusScope {
    id: root

    required property PreviewForm previewForm

    // What was still being typed may bring a warning, which must be seen first.
    function accept() {
        const seen = remarks.text;
        title.forceActiveFocus();
        if (remarks.text === seen)
            previewForm.accept();
    }

    Component.onCompleted: {
        forceActiveFocus();
        TapGuard.protect(root, false);
    }
    Keys.onReturnPressed: accept()
    Keys.onEnterPressed: accept()

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        Subheading {
            id: title
            Layout.fillWidth: true
            padding: Style.padding
            text: root.previewForm?.title ?? ""
        }
        Form {
            Layout.maximumHeight: implicitHeight
            form: root.previewForm
        }
        ScrollColumn {
            Layout.topMargin: Style.padding
            Layout.minimumHeight: Math.min(implicitHeight, root.height / 4)
            padding: Style.padding

            Note {
                id: remarks
                text: root.previewForm ? root.previewForm.problem || root.previewForm.notes : ""
                color: confirm.enabled ? Style.text : Style.accent
                lineHeight: 1.2
            }
        }
        RowLayout {
            Layout.margins: Style.padding
            spacing: Style.gap

            PushButton {
                text: qsTr("Cancel")
                onClicked: root.previewForm.cancel()
            }
            PushButton {
                id: confirm
                text: root.previewForm?.acceptText ?? ""
                primary: true
                focusPolicy: Qt.TabFocus
                enabled: root.previewForm?.problem === ""
                onClicked: root.accept()
            }
        }
    }
}
