import QtQuick
import Ui

// Floats something in a dialog gently up and down.
Translate {
    id: bob

    required property bool shown
    property real phase: 0
    property real angle

    y: Metrics.px(6) * Math.sin(angle - phase)

    NumberAnimation on angle {
        duration: 2200
        from: 0
        loops: Animation.Infinite
        running: bob.shown && Motion.lively
        to: 2 * Math.PI
    }
}
