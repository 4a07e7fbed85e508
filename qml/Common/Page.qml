import QtQuick

// Whatever fills the window: the hub, or a game.
FocusScope {
    property Skin skin: Theme.fair

    focus: true
}
