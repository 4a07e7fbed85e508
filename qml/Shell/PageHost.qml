import QtQuick
import GameKit
import Ratna.Fair
import Ratna.Game
import Ratna.Shell
import Ui

// Holds one page at a time: the open game, the set work, the child's fair, or the hub.
FocusScope {
    id: stage

    required property ActivityModel activity
    required property FairModel fair
    required property GamesModel games
    required property WorkModel work
    required property Component hub
    required property bool paused
    required property bool ready
    property string lastGame
    // Whether this player has been away from the hub, and so has been welcomed already.
    property bool returning: false
    property bool atFair: false
    readonly property Page page: loader.item as Page
    readonly property bool stopped: paused || !(page?.clockRuns ?? false)
    readonly property bool away: activity.away
    readonly property bool atWork: work.active
    readonly property GameModel game: games.current

    // A dialog can't give the keyboard back to a page that was replaced under it.
    function takeKeyboard(): void {
        if (!paused)
            forceActiveFocus();
    }

    function goHome(): void {
        atFair = false;
        games.leave();
    }

    function startAfresh(): void {
        lastGame = "";
        returning = false;
        showCurrent();
    }

    function showCurrent(): void {
        const first = !page;
        Host.leave();
        loader.sourceComponent = null;
        loader.source = "";
        if (!ready)
            return;
        returning = returning || game !== null || atFair;
        if (game) {
            atFair = false;
            lastGame = games.currentId;
            const name = games.currentFolder;
            loader.setSource(`../Games/${name}/${games.together ? `Together/${name}Duo` : name}Page.qml`, {
                game
            });
            game.setAway(away);
            game.setPaused(stopped);
        } else if (atWork) {
            loader.setSource("Work/WorkPage.qml", {
                work
            });
        } else if (atFair) {
            loader.setSource("Fair/FairPage.qml", {
                fair
            });
        } else {
            loader.sourceComponent = hub;
        }
        if (!first) {
            tapGuard.raiseThere();
            fade.restart();
        }
    }

    Keys.onEscapePressed: goHome()
    onAtFairChanged: if (!game)
        showCurrent()
    onAtWorkChanged: if (page && !game)
        showCurrent()
    onAwayChanged: game?.setAway(away)
    onGameChanged: if (page)
        showCurrent()
    onPausedChanged: {
        if (!paused) {
            tapGuard.raiseThere();
            Qt.callLater(takeKeyboard);
        }
    }
    onReadyChanged: {
        if (!ready)
            atFair = false;
        else if (!page)
            showCurrent();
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

            duration: Motion.ms(140)
            from: 0.6
            running: false
            to: 0
        }
    }

    // Only round the last press, so that the rest of a new page can be played at once.
    TapGuard {
        id: tapGuard

        function raiseThere(): void {
            const spot = stage.mapFromItem(null, stage.activity.lastPress());
            x = spot.x - width / 2;
            y = spot.y - height / 2;
            raise();
        }

        anchors.fill: undefined
        height: width
        width: Metrics.px(160)
    }
}
