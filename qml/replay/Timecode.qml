pragma ComponentBehavior: Bound
import Coil
import QtQuick

// A time whose digits all have one width, so that it does not shake as it runs.
Row {
    id: root

    required property string text

    Accessible.role: Accessible.StaticText
    Accessible.name: text

    Each {
        model: root.text.length

        Subheading {
            required property int index

            width: ":.".includes(text) ? Style.leadText / 3 : Style.leadText * 2 / 3
            text: root.text.charAt(index)
            elide: Text.ElideNone
            horizontalAlignment: Text.AlignHCenter
        }
    }
}
