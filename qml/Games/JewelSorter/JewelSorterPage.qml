pragma ComponentBehavior: Bound

import QtQuick
import GameKit
import Ratna.JewelSorter
import Ui

Page {
    id: page

    required property JewelSorterModel game
    // "home", "levels" or "play".
    property string view: "home"
    readonly property string themeId: view === "play" ? game.lesson.theme : "garden"
    readonly property var theme: Themes.all[themeId]

    function show(next: string): void {
        view = next;
        tapGuard.raise();
    }

    function play(levelId: string): void {
        game.openLevel(levelId);
        show("play");
    }

    function showLevels(): void {
        game.openCampaign();
        show("levels");
    }

    function explore(kind: int): void {
        game.explore(kind);
        show("play");
    }

    guide: HelpContent {
        keys: [["1, 2, 3", qsTr("Put the jewel in that box")]]

        HelpStep {
            pictures: ["🔍", Qt.resolvedUrl("art/help-box.svg")]
            words: qsTr("Look at the picture on each box.")
        }
        HelpStep {
            pictures: [Qt.resolvedUrl("art/help-jewel.svg"), "hand", "→", Qt.resolvedUrl("art/help-box.svg")]
            words: qsTr("Drag a jewel into the box that it matches. Or tap the jewel, and then the box.")
        }
        HelpStep {
            pictures: ["⭐", "⭐", "⭐"]
            words: qsTr("Get every jewel right at the first try to win three stars.")
        }
    }
    clockRuns: view === "play"
    music: themeId
    skin: theme.dark ? Themes.night : Themes.day

    Component.onCompleted: {
        Audio.sound.prepare();
        view = game.underWay ? "play" : "home";
    }

    Backdrop {
        theme: page.theme
    }

    ScrollArea {
        id: scroller

        anchors.fill: parent
        contentHeight: loader.height + 2 * loader.y

        Loader {
            id: loader

            anchors.horizontalCenter: parent.horizontalCenter
            focus: true
            height: Math.max(scroller.height - 2 * y, (item as PlayView)?.leastHeight ?? 0)
            sourceComponent: ({
                    home,
                    levels,
                    play: lesson
                })[page.view]
            width: Math.min(parent.width - 2 * Metrics.px(Metrics.narrow ? 8 : 16), Metrics.font(980))
            y: Metrics.px(Metrics.narrow || Metrics.low ? 8 : 16)
        }
    }

    TapGuard {
        id: tapGuard
    }

    Component {
        id: home

        HomeView {
            level: page.game.level.number

            onExplorerRequested: explorer.open()
            onLevelsRequested: page.show("levels")
            onStarted: page.play(page.game.level.id)
        }
    }

    Component {
        id: levels

        LevelsView {
            game: page.game

            onBackRequested: page.show("home")
            onStarted: levelId => page.play(levelId)
        }
    }

    Component {
        id: lesson

        PlayView {
            game: page.game

            onExplorerRequested: explorer.open()
            onLevelsRequested: page.showLevels()
        }
    }

    LazyDialog {
        delay: Motion.ms(650)
        due: page.game.finished && !page.game.paused

        ResultCard {
            game: page.game

            onLevelsChosen: {
                page.game.putAway();
                page.show("levels");
            }
            onExplorerChosen: {
                page.game.putAway();
                page.show("levels");
                explorer.open();
            }
            onNextChosen: {
                page.game.advance();
                page.show("play");
            }
        }
    }

    LazyDialog {
        id: explorer

        Explorer {
            game: page.game

            onChosen: kind => page.explore(kind)
        }
    }
}
