pragma Singleton

import QtQuick
import Ui

QtObject {
    id: motion

    property bool reduced: false
    // Nobody is looking: no input for a while, or a hidden window.
    property bool resting: false
    property bool underDialog: false

    // Whether decoration may move by itself: in a dialog, and on a page. Every endless animation
    // depends on one of these.
    readonly property bool lively: !reduced && !resting
    readonly property bool idle: lively && !underDialog

    // Without a GPU each frame is costly, so decoration keeps to a slow beat that all of it shares.
    readonly property bool frugal: !Graphics.accelerated
    readonly property int beatMs: 400
    readonly property Timer metronome: Timer {
        interval: motion.beatMs
        repeat: true
        running: motion.frugal && motion.lively

        onTriggered: motion.beat()
    }

    signal beat

    // For a movement that nobody has asked for.
    function flourish(duration: int): int {
        return frugal ? 0 : ms(duration);
    }

    function ms(duration: int): int {
        return reduced ? 0 : duration;
    }
}
