import QtQuick
import Ui

// A button on the road.
Pressable {
    id: stop

    required property string title
    required property real nameWidth
    required property point place
    // Whether its name hangs below it.
    required property bool named

    // Tab's order is the road's, but the arrows stop at its ends.
    function neighbour(onward: bool): Item {
        const next = nextItemInFocusChain(onward);
        return next.objectName === objectName ? next : stop;
    }

    function walk(steps: int): void {
        let goal = stop;
        for (let step = 0; step < Math.abs(steps); step++)
            goal = goal.neighbour(steps > 0);
        goal.forceActiveFocus();
    }

    // The road runs both ways across the window, so left and right go by the eye.
    function walkSideways(side: int): void {
        [neighbour(true), neighbour(false)].find(next => (next.x - x) * side > 0)?.forceActiveFocus();
    }

    height: width
    objectName: "mapStop"
    radius: width * 0.28
    x: Math.round(place.x - width / 2)
    y: Math.round(place.y - height / 2)

    Keys.onDownPressed: walk(1)
    Keys.onLeftPressed: walkSideways(-1)
    Keys.onPressed: event => {
        const steps = event.key === Qt.Key_PageDown ? 5 : event.key === Qt.Key_PageUp ? -5 : event.key === Qt.Key_End ? 999 : event.key === Qt.Key_Home ? -999 : 0;
        event.accepted = steps !== 0;
        walk(steps);
    }
    Keys.onRightPressed: walkSideways(1)
    Keys.onUpPressed: walk(-1)

    MapPlaque {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.top: parent.bottom
        anchors.topMargin: Metrics.px(6)
        room: stop.nameWidth
        text: stop.named ? stop.title : ""
        visible: stop.named
    }
}
