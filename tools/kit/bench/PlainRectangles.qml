pragma ComponentBehavior: Bound
import QtQuick

// The yardstick for a 2D game's frame: 25 plain moving rectangles.
Window {
    id: window

    property real turn
    // To show what one layer behind them adds.
    property bool layered: false

    color: "#140a38"
    height: 768
    visible: true
    width: 1366

    NumberAnimation on turn {
        duration: 2000
        from: 0
        loops: Animation.Infinite
        to: 2 * Math.PI
    }

    Rectangle {
        anchors.fill: parent
        color: window.color
        layer.enabled: true
        visible: window.layered
    }

    Repeater {
        model: 25

        Rectangle {
            required property int index

            color: Qt.hsva(index / 25, 0.7, 1, 1)
            height: 100
            width: 100
            x: 380 + 120 * (index % 5) + 10 * Math.sin(window.turn + index)
            y: 90 + 120 * Math.floor(index / 5)
        }
    }
}
