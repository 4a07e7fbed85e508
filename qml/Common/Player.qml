pragma Singleton
import QtQuick
import Ratna.Game

// Whose turn it is, and how a page reaches the shell. Shell/Surroundings.qml fills this in.
QtObject {
    property string name
    property string avatar
    property bool usingKeyboard: false
    // To one game, so that there is no way home.
    property bool locked: false
    // The last to touch a piece. While it is down no page scrolls, which would take it away.
    property TouchPoint fingerOnPiece
    property SettingsModel settings
    property SoundModel sound
    property VoiceModel voice

    signal homeRequested
    signal fullScreenToggled
    signal dialogsNeeded
    signal dialogRequested(name: string)

    // Opens one of Shell/Dialogs.qml: "settings", "profiles", "help" and so on.
    function ask(dialog: string): void {
        dialogsNeeded();
        dialogRequested(dialog);
    }
}
