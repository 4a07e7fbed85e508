import QtQuick
import Common
import Ratna.Game
import Ratna.Shell

// Holds one page at a time: the hub, or the open game.
FocusScope {
    id: stage

    required property GamesModel games
    required property Component hub
    required property bool paused
    property string lastGame
    readonly property Page page: loader.item as Page
    readonly property bool stopped: paused || !(page?.clockRuns ?? false)
    readonly property GameModel game: games.current as GameModel

    // A dialog can't give the keyboard back to a page that was replaced under it.
    function takeKeyboard(): void {
        if (!paused)
            forceActiveFocus();
    }

    function startAfresh(): void {
        lastGame = "";
        showCurrent();
    }

    function showCurrent(): void {
        loader.sourceComponent = null;
        loader.source = "";
        if (game) {
            lastGame = games.currentId;
            loader.setSource(`../${games.currentFolder}/${games.currentFolder}Page.qml`, {
                game
            });
            game.setPaused(stopped);
        } else {
            loader.sourceComponent = hub;
        }
        shield.raise();
        fade.restart();
    }

    Keys.onEscapePressed: event => {
        if (!event.isAutoRepeat)
            games.leave();
    }
    onGameChanged: if (page)
        showCurrent()
    onPausedChanged: {
        if (!paused) {
            shield.raise();
            Qt.callLater(takeKeyboard);
        }
    }
    onStoppedChanged: game?.setPaused(stopped)

    Loader {
        id: loader

        anchors.fill: parent
        focus: true
    }

    Rectangle {
        anchors.fill: parent
        color: "#12082e"
        visible: fade.running

        NumberAnimation on opacity {
            id: fade

            duration: Motion.ms(220)
            from: 1
            running: false
            to: 0
        }
    }

    Shield {
        id: shield
    }
}
