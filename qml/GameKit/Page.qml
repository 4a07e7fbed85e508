import QtQuick
import Ui

// Whatever fills the window: the hub, or a game.
FocusScope {
    property Skin skin: Theme.fair
    property HelpContent guide: null
    // The tune to loop while this page shows, if any.
    property string music
    // False on a game's menus, where no attempt is being played.
    property bool clockRuns: true

    focus: true
}
