pragma Singleton

import QtQuick

// What this computer can draw, and what the player wants drawn.
QtObject {
    // Whether shaders and 3D work at all, and whether a real GPU runs them.
    property bool capable: false
    property bool accelerated: false

    readonly property bool marks: Player.settings?.marks ?? false
    readonly property bool flat: !capable || Player.settings.flatBoard
    readonly property bool rich: accelerated && Player.settings.richLighting
}
