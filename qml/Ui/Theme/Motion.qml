pragma Singleton

import QtQuick

QtObject {
    property bool reduced: false
    // Nobody is looking: no input for a while, or a hidden window.
    property bool resting: false
    property bool underDialog: false

    // Whether decoration may move by itself: in a dialog, and on a page. Every endless animation
    // depends on one of these.
    readonly property bool lively: !reduced && !resting
    readonly property bool idle: lively && !underDialog

    function ms(duration: int): int {
        return reduced ? 0 : duration;
    }
}
