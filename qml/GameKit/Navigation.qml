pragma Singleton
import QtQuick

// How a page asks the shell to show something else.
QtObject {
    enum Destination {
        Settings,
        Profiles,
        About,
        Help,
        Today,
        Album,
        Code,
        Together,
        Admin,
        MoreTime,
        ResetGame,
        SaveFault
    }

    // To one game, so that there is no way home.
    property bool locked: false
    // At work that a teacher has set, so that there is no way to other levels.
    property bool atWork: false

    signal homeRequested
    signal fairRequested
    signal fullScreenToggled
    signal dialogsNeeded
    signal dialogRequested(destination: int)

    function open(destination: int): void {
        dialogsNeeded();
        dialogRequested(destination);
    }
}
