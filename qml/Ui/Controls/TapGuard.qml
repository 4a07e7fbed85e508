import QtQuick

// Swallows presses for a moment, so that the second half of a double tap can't hit whatever has
// just appeared under the finger. This is not motion, so reduced motion doesn't shorten it.
MouseArea {
    property alias duration: timer.interval

    function raise(): void {
        timer.restart();
    }

    function lower(): void {
        timer.stop();
    }

    anchors.fill: parent
    objectName: "tapGuard"
    visible: timer.running
    z: 100

    Timer {
        id: timer

        interval: 280
    }
}
