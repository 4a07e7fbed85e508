pragma Singleton

import QtQuick

// Whose turn it is, and how a page reaches the shell. Main.qml fills this in.
QtObject {
    property string name
    property string avatar
    property bool usingKeyboard: false

    signal homeRequested
    signal settingsRequested
}
