pragma ComponentBehavior: Bound

import QtQuick
import Ui

// A burst from this item's position. Plain rectangles, since Qt's particles need a GPU.
Item {
    id: confetti

    property list<color> colors: ["#ffd45e", "#ff5fa8", "#5fe3ff", "#8dff9f", "#c89bff"]
    property real reach: Metrics.px(260)
    property real progress: 0

    function burst(): void {
        if (!Motion.reduced)
            flight.restart();
    }

    NumberAnimation on progress {
        id: flight

        duration: Motion.ms(1300)
        from: 0
        running: false
        to: 1
    }

    Repeater {
        model: flight.running ? 44 : 0

        Rectangle {
            required property int index
            // The golden angle spreads any number of pieces evenly.
            readonly property real angle: index * 2.39996
            readonly property real distance: confetti.reach * (0.35 + (index * 7 % 11) / 15) * (1 - Math.pow(1 - confetti.progress, 3))

            antialiasing: true
            color: confetti.colors[index % confetti.colors.length]
            height: width * (index % 3 ? 1 : 0.5)
            opacity: Math.min(1, 3 * (1 - confetti.progress))
            radius: index % 3 === 1 ? width / 2 : 1
            rotation: index * 40 + confetti.progress * 420
            width: Metrics.px(8 + index % 5)
            x: Math.cos(angle) * distance
            y: Math.sin(angle) * distance + confetti.reach * 0.4 * confetti.progress * confetti.progress
        }
    }
}
