pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

ColumnLayout {
    id: root

    enum Tab {
        Paint,
        Rules,
        Bots
    }

    required property EditorModel editor
    readonly property bool inspects: !editor.inspector.empty
    property alias tab: tabs.current
    signal done

    spacing: 0
    onInspectsChanged: {
        if (inspects)
            tab = Sidebar.Paint;
    }

    Connections {
        function onChose() {
            root.tab = Sidebar.Paint;
        }

        target: root.editor.palette
    }

    TabBar {
        id: tabs
        Layout.leftMargin: Style.padding
        Layout.rightMargin: Style.padding
        Layout.bottomMargin: Style.gap
        titles: [qsTr("Paint"), qsTr("Rules"), qsTr("Bots")]
    }
    // Kept while hidden, since Qt 6.4 would not free the tray's textures.
    StampTray {
        Layout.alignment: Qt.AlignHCenter
        implicitWidth: Style.formWidth - Style.padding
        visible: root.tab === Sidebar.Paint
        stamps: root.editor.palette
        onTouched: root.done()
    }
    Form {
        id: details
        visible: root.tab === Sidebar.Paint
        form: root.inspects ? root.editor.inspector : root.editor.palette
        onDone: root.done()

        data: KeyHints {
            anchors.bottom: parent.bottom
            padding: Style.padding
            visible: y > details.contentHeight
        }
    }
    When {
        holds: root.tab === Sidebar.Rules

        Form {
            form: root.editor.rules
            onDone: root.done()
        }
    }
    When {
        holds: root.tab === Sidebar.Bots

        BotResults {
            bots: root.editor.bots
        }
    }
}
