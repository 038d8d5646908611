import Coil
import QtQuick
import QtQuick.Layouts

// Above a replay's view, and so clear of what is filmed: the moment, goal, sign or verdict, and the figures of play.
RowLayout {
    id: root

    required property HudModel hud
    required property MomentModel moment
    readonly property bool tellsMoment: moment.text !== ""
    signal wayOutTaken

    spacing: Style.padding

    component Offer: BarButton {
        Layout.preferredHeight: Style.rowHeight - Style.tight
        focusPolicy: Qt.NoFocus
        shortcut: "W"
    }

    Caption {
        Layout.fillWidth: true
        visible: root.tellsMoment
        text: root.moment.text
        color: Style.accent
        wrapMode: Text.Wrap
        maximumLineCount: 2
    }
    Offer {
        visible: root.moment.offersSearch
        text: qsTr("Find the way out")
        onClicked: root.moment.findWayOut()
    }
    Offer {
        visible: root.moment.hasWayOut
        primary: true
        text: qsTr("Take over there")
        onClicked: root.wayOutTaken()
    }
    Caption {
        visible: text !== "" && !root.tellsMoment
        text: root.hud.verdict
        font.weight: Font.Bold
    }
    Caption {
        Layout.fillWidth: true
        visible: !root.tellsMoment
        text: root.hud.death || (root.hud.verdict === "" ? root.hud.sign || root.hud.goal : root.hud.ranksTime ? root.hud.result : "")
        color: text === root.hud.sign ? Style.text : Style.muted
        wrapMode: Text.Wrap
        maximumLineCount: text === root.hud.sign ? 2 : 1
    }
    GoalBar {
        hud: root.hud
    }
    Caption {
        text: root.hud.clock
        color: root.hud.timed ? Style.accent : Style.muted
    }
}
