import QtQuick

// Tells taps from drags. Each follows a finger of its own, so a resting palm blocks nothing.
// It stays put: what is drawn inside it follows `fingerAt`, and so can never be stranded.
MultiPointTouchArea {
    id: area

    // How far an unsteady finger may stray and still tap.
    property real slack: Metrics.px(14)
    property bool dragging: false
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
    onCanceled: dragging = false
    onEnabledChanged: dragging = false
    onPressed: {
        Player.fingerOnPiece = finger;
        grabbed();
    }
    onReleased: {
        const dragged = dragging;
        dragging = false;
        if (dragged)
            dropped(fingerAt);
        else
            tapped();
    }
    onUpdated: {
        fingerAt = Qt.point(x + finger.x, y + finger.y);
        dragging = dragging || Math.hypot(travel.x, travel.y) > slack;
        if (dragging)
            moved(fingerAt);
    }
}
