pragma Singleton

import QtQuick
import Ui

QtObject {
    readonly property Skin fair: Skin {}
    // That of the page on show.
    property Skin skin: fair
    property Item background: null
    readonly property color gold: "#ffd45e"
}
