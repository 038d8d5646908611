pragma ComponentBehavior: Bound
import Coil
import QtQuick
import QtQuick.Layouts

ColumnLayout {
    id: root

    enum Tab {
        Paint,
        Pieces,
        Rules,
        Bots
    }

    required property EditorModel editor
    readonly property bool inspects: !editor.inspector.empty
    readonly property bool showsStamps: editor.palette.page === StampPalette.Saved
    property alias tab: tabs.current
    signal done

    spacing: 0
    onInspectsChanged: {
        if (inspects && tab !== Sidebar.Pieces)
            tab = showsStamps && !editor.selection.active ? Sidebar.Pieces : Sidebar.Paint;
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
        titles: [qsTr("Paint"), qsTr("Pieces"), qsTr("Rules"), qsTr("Bots")]
    }
    PalettePages {
        Layout.leftMargin: Style.padding
        Layout.rightMargin: Style.padding
        visible: root.tab === Sidebar.Paint
        stamps: root.editor.palette
        onTouched: root.done()
    }
    // Kept while hidden, since Qt 6.4 would not free the tray's textures.
    StampTray {
        Layout.alignment: Qt.AlignHCenter
        implicitWidth: Style.formWidth - Style.padding
        visible: root.tab === Sidebar.Paint && root.editor.palette.labels.length > 0
        stamps: root.editor.palette
        onTouched: root.done()
    }
    Form {
        id: details
        visible: root.tab === Sidebar.Paint && !root.showsStamps
        form: root.inspects ? root.editor.inspector : root.editor.palette
        onDone: root.done()

        data: KeyHints {
            anchors.bottom: parent.bottom
            padding: Style.padding
            visible: y > details.contentHeight
        }
    }
    StampShelf {
        Layout.margins: Style.padding
        Layout.topMargin: Style.gap
        visible: root.tab === Sidebar.Paint && root.showsStamps
        stamps: root.editor.savedStamps
        selection: root.editor.selection
        onDone: root.done()
    }
    When {
        holds: root.tab === Sidebar.Pieces

        PiecePane {
            pieces: root.editor.pieces
            inspector: root.editor.inspector
            onDone: root.done()
        }
    }
    TextField {
        Layout.fillWidth: true
        Layout.leftMargin: Style.padding
        Layout.rightMargin: Style.padding
        Layout.bottomMargin: Style.gap
        visible: root.tab === Sidebar.Rules
        glyph: "find"
        placeholderText: qsTr("Search the rules")
        text: root.editor.rules.search
        onTextEdited: root.editor.rules.search = text
        onAccepted: root.done()
        Keys.onEscapePressed: {
            root.editor.rules.search = "";
            root.done();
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
