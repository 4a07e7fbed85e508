pragma ComponentBehavior: Bound

import QtQuick
import Common
import Ratna.JewelSorter

Page {
    id: page

    required property JewelSorterModel game
    // "home", "levels" or "play".
    property string view: "home"
    readonly property string themeId: view === "play" ? game.level.theme : "garden"
    readonly property var theme: Themes.all[themeId]

    function show(next: string): void {
        view = next;
        shield.raise();
    }

    function play(level: int): void {
        game.start(level);
        show("play");
    }

    clockRuns: view === "play"
    music: themeId
    skin: theme.dark ? Themes.night : Themes.day

    Component.onCompleted: {
        Player.sound.prepare();
        view = game.underWay ? "play" : "home";
    }

    Backdrop {
        anchors.fill: parent
        theme: page.theme
    }

    Loader {
        anchors.centerIn: parent
        focus: true
        height: parent.height - 2 * Metrics.px(Metrics.narrow || Metrics.low ? 8 : 16)
        sourceComponent: ({
                home,
                levels,
                play: lesson
            })[page.view]
        width: Math.min(parent.width - 2 * Metrics.px(Metrics.narrow ? 8 : 16), Metrics.px(980))
    }

    Shield {
        id: shield
    }

    Component {
        id: home

        HomeView {
            level: page.game.level.number

            onLevelsRequested: page.show("levels")
            onStarted: page.play(level)
        }
    }

    Component {
        id: levels

        LevelsView {
            game: page.game

            onBackRequested: page.show("home")
            onStarted: level => page.play(level)
        }
    }

    Component {
        id: lesson

        PlayView {
            game: page.game

            onLevelsRequested: page.show("levels")
        }
    }

    LazyDialog {
        delay: Motion.ms(650)
        due: page.game.standing.finished && !page.game.paused

        ResultCard {
            game: page.game

            onLevelsChosen: {
                page.show("levels");
                page.game.putAway();
            }
            onNextChosen: page.play(page.game.level.number + 1)
        }
    }
}
