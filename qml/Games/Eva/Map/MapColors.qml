pragma Singleton

import QtQuick

QtObject {
    readonly property color navy: "#0a0a30"
    // Where two worlds meet.
    readonly property color dusk: "#1e0d48"
    readonly property color purple: "#2e105a"
    // Behind words, so that they can be read over any scene.
    readonly property color plaque: "#e0120b38"
}
