pragma Singleton

import QtQuick

// What this computer can draw, and what the player wants drawn.
QtObject {
    // Whether shaders and 3D work at all, and whether a real GPU runs them.
    property bool capable: false
    property bool accelerated: false
    property bool canBeRich: false

    property bool marks: false
    property bool flat: true
    property bool rich: false

    // A 3D scene was looked at. If it drew nothing, `flat` holds until there is a retry.
    signal judged3d(drew: bool)
    signal retry3d
}
