pragma ComponentBehavior: Bound
import Coil
import QtQuick

// Drag to scrub, hover for a preview, turn the wheel to zoom, and drag with Shift for a range.
Item {
    id: root

    required property Scrubber scrubber
    required property bool showsLeds
    readonly property Transport transport: scrubber.transport
    readonly property real length: Math.max(transport.last - transport.first, 1)
    readonly property real ticksPerPixel: graph.span / Math.max(width, 1)
    readonly property bool hovers: pointer.containsMouse && !pointer.pressed && enabled
    readonly property int hoveredTick: tickAt(pointer.mouseX)
    property alias measure: graph.measure
    // For screen readers, in ticks.
    readonly property int value: transport.tick
    readonly property int minimumValue: transport.first
    readonly property int maximumValue: transport.last
    signal touched

    function xOf(tick: real): real {
        return Math.round((tick - graph.from) / ticksPerPixel);
    }
    function tickAt(x: real): int {
        return Math.max(transport.first, Math.min(Math.round(graph.from + x * ticksPerPixel), transport.last));
    }
    // A factor of 0 shows all.
    function zoom(factor: real) {
        graph.reveal(transport.tick);
        factor > 0 ? graph.zoom(factor, transport.tick) : graph.showAll();
    }
    function peek() {
        if (hovers)
            scrubber.peek(hoveredTick);
    }

    component RangeEnd: Rectangle {
        id: end

        required property int tick
        signal dragged(int tick)

        x: root.xOf(tick) - width / 2
        width: Style.tight + 2
        height: graph.laneHeight
        radius: width / 2
        color: grip.containsMouse ? Style.accentHovered : Style.accent
        visible: root.transport.hasRange && (grip.pressed || (x > -width && x < root.width))

        MouseArea {
            id: grip
            anchors.fill: parent
            anchors.margins: -Style.tight
            hoverEnabled: true
            cursorShape: Qt.SizeHorCursor
            onPositionChanged: mouse => {
                if (pressed)
                    end.dragged(root.tickAt(mapToItem(root, mouse.x, 0).x));
            }
        }
    }
    component Shade: Rectangle {
        anchors.bottom: parent.bottom
        height: graph.height - graph.laneHeight
        color: Style.panel
        opacity: 0.55
    }

    Accessible.role: Accessible.Slider
    Accessible.name: qsTr("Timeline")
    Accessible.description: transport.clock(transport.tick)
    Accessible.onIncreaseAction: transport.step(transport.second)
    Accessible.onDecreaseAction: transport.step(-transport.second)
    onHoversChanged: peek()
    onHoveredTickChanged: peek()

    Connections {
        function onMoved() {
            if (!pointer.pressed && !bar.pressed)
                graph.reveal(root.transport.tick);
        }

        target: root.transport
    }

    Connections {
        function onChanged() {
            root.peek();
        }

        target: root.scrubber
    }

    Rectangle {
        anchors.fill: graph
        radius: Style.tight
        color: Style.backdrop
    }
    TimelineGraph {
        id: graph
        objectName: "timeline"
        width: parent.width
        height: parent.height - Style.padding
        markers: root.scrubber.markers
        colours: root.scrubber.hud.colours
        first: root.transport.first
        last: root.transport.last
        laneHeight: Style.margin
        font.family: Style.typeface
        font.pixelSize: Style.smallText
        textColour: Style.muted
        lineColour: Style.line
        bookmarkColour: Style.text
    }

    Item {
        anchors.fill: graph
        visible: root.transport.hasRange
        clip: true

        Shade {
            width: root.xOf(root.transport.rangeFrom)
        }
        Shade {
            x: root.xOf(root.transport.rangeTo)
            width: parent.width - x
        }
        Rectangle {
            x: root.xOf(root.transport.rangeFrom)
            width: root.xOf(root.transport.rangeTo) - x
            height: graph.laneHeight
            color: Style.accentWash
        }
    }

    MouseArea {
        id: pointer

        // The tick at which a range was begun, or -1 while it scrubs.
        property int anchor: -1

        function scrub() {
            const tick = root.tickAt(mouseX);
            graph.from += (mouseX - Math.max(0, Math.min(mouseX, width))) * root.ticksPerPixel / 4;
            root.transport.seek(tick);
            if (anchor >= 0 && anchor !== tick) {
                root.transport.rangeFrom = Math.min(anchor, tick);
                root.transport.rangeTo = Math.max(anchor, tick);
            }
        }

        anchors.fill: graph
        hoverEnabled: true
        preventStealing: true
        onPressedChanged: root.transport.held = pressed
        onPressed: mouse => {
            root.touched();
            anchor = mouse.modifiers & Qt.ShiftModifier ? root.tickAt(mouse.x) : -1;
            scrub();
        }
        onPositionChanged: {
            if (pressed)
                scrub();
        }
        onWheel: wheel => {
            const pans = wheel.modifiers & Qt.ShiftModifier;
            graph.from -= (wheel.angleDelta.x + (pans ? wheel.angleDelta.y : 0)) * root.ticksPerPixel;
            if (!pans)
                graph.zoom(Math.pow(1.4, wheel.angleDelta.y / 120), graph.from + wheel.x * root.ticksPerPixel);
        }
    }

    RangeEnd {
        tick: root.transport.rangeFrom
        onDragged: tick => {
            root.transport.rangeFrom = Math.min(tick, root.transport.rangeTo - 1);
            root.transport.seek(root.transport.rangeFrom);
        }
    }
    RangeEnd {
        tick: root.transport.rangeTo
        onDragged: tick => {
            root.transport.rangeTo = Math.max(tick, root.transport.rangeFrom + 1);
            root.transport.seek(root.transport.rangeTo);
        }
    }

    Rectangle {
        x: pointer.mouseX
        width: 1
        height: graph.height
        visible: root.hovers
        color: Style.muted
    }
    Rectangle {
        x: root.xOf(root.transport.tick) - width / 2
        width: Style.stroke
        height: graph.height
        visible: x >= -width && x <= root.width
        color: Style.text

        Rectangle {
            anchors.horizontalCenter: parent.horizontalCenter
            anchors.verticalCenter: parent.top
            width: Style.gap + parent.width
            height: width
            radius: width / 2
            color: parent.color
        }
    }

    ScrollBar {
        id: bar
        anchors.bottom: parent.bottom
        width: parent.width
        orientation: Qt.Horizontal
        size: graph.span / root.length
        Accessible.name: qsTr("Part of the timeline in view")
        onPositionChanged: {
            if (pressed)
                graph.from = root.transport.first + position * root.length;
        }

        Binding on position {
            when: !bar.pressed
            value: (graph.from - root.transport.first) / root.length
            restoreMode: Binding.RestoreNone
        }
    }

    When {
        holds: root.scrubber.preview !== null

        TimelinePreview {
            x: Math.max(0, Math.min(pointer.mouseX - width / 2, root.width - width))
            anchors.bottom: parent.top
            anchors.bottomMargin: Style.gap
            visible: root.hovers
            scrubber: root.scrubber
            showsLeds: root.showsLeds
            time: root.transport.preciseClock(root.hoveredTick)
            note: root.scrubber.markers.labelOf(root.scrubber.markers.rowNear(root.hoveredTick, Style.gap * root.ticksPerPixel))
        }
    }
}
