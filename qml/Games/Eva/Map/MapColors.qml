pragma Singleton

import QtQuick

QtObject {
    readonly property color navy: "#0a0a30"
    // Where two worlds meet.
    readonly property color dusk: "#1e0d48"
    readonly property color purple: "#2e105a"
}
