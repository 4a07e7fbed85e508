pragma Singleton

import QtQuick
import Ui

QtObject {
    readonly property Skin fair: Skin {}
    // That of the page on show.
    property Skin skin: fair
    // That of whatever covers the whole page, if it has one of its own.
    property Skin cover: null
    property Item background: null
    readonly property color gold: "#ffd45e"
}
