pragma Singleton

import QtQuick
import Ratna.Game

// Whose turn it is, and how a page reaches the shell. Main.qml fills this in.
QtObject {
    property string name
    property string avatar
    property bool usingKeyboard: false
    property SettingsModel settings
    property SoundModel sound

    signal homeRequested
    signal profilesRequested
    signal settingsRequested
}
