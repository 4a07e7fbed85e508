import QtQuick
import Ui

// Tells taps from drags. Each follows a finger of its own, so a resting palm blocks nothing.
// It stays put: what is drawn inside it follows `fingerAt`, and so can never be stranded.
MultiPointTouchArea {
    // How far an unsteady finger may stray and still tap.
    property real slack: Metrics.px(14)
    property bool strayed: false
    property bool dragging: false
    // The second press of a double tap may drag, but would undo the first if it tapped.
    property bool pressedAgain: false
    // In the parent's coordinates, as the signals' spots are.
    property point fingerAt
    readonly property point travel: Qt.point(finger.x - finger.startX, finger.y - finger.startY)
    readonly property alias held: finger.pressed

    signal grabbed
    signal tapped
    signal moved(spot: point)
    signal dropped(spot: point)

    Accessible.role: Accessible.Button
    maximumTouchPoints: 1

    touchPoints: TouchPoint {
        id: finger
    }

    Accessible.onPressAction: {
        grabbed();
        tapped();
    }
    onEnabledChanged: dragging = false
    // Not on release or cancel alone: a second finger makes Qt let go of the first with no signal.
    onHeldChanged: dragging = false
    onPressed: points => {
        // A second finger on the same piece.
        if (!points.includes(finger))
            return;
        pressedAgain = InputState.doubleTap && InputState.fingerOnPiece === finger;
        InputState.fingerOnPiece = finger;
        strayed = false;
        grabbed();
    }
    onReleased: {
        if (pressedAgain && (!strayed || contains(Qt.point(finger.x, finger.y))))
            return;
        if (strayed)
            dropped(fingerAt);
        else
            tapped();
    }
    onUpdated: {
        fingerAt = Qt.point(x + finger.x, y + finger.y);
        strayed = strayed || Math.hypot(travel.x, travel.y) > slack;
        dragging = strayed && held;
        if (dragging)
            moved(fingerAt);
    }
}
