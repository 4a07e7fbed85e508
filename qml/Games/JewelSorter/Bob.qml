import QtQuick
import Ui

// Floats something in a dialog gently up and down.
Translate {
    id: bob

    required property bool shown
    property real phase: 0
    readonly property Loop cycle: Loop {
        duration: 2200
        running: bob.shown && Motion.lively
    }

    y: Metrics.px(6) * Math.sin(2 * Math.PI * cycle.phase - phase)
}
