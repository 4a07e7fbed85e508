pragma Singleton

import QtQuick

QtObject {
    property bool reduced: false
    // Nobody is looking: no input for a while, a hidden window, or a dialog in front.
    property bool resting: false

    // Whether decoration may move by itself. Every endless animation depends on this.
    readonly property bool idle: !reduced && !resting

    function ms(duration: int): int {
        return reduced ? 0 : duration;
    }
}
