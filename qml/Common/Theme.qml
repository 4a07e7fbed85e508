pragma Singleton

import QtQuick

QtObject {
    readonly property Skin fair: Skin {}
    // That of the page on show.
    property Skin skin: fair
    property Item cloth: null
    readonly property color gold: "#ffd45e"
}
