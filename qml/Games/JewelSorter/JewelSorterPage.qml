pragma ComponentBehavior: Bound

import QtQuick
import GameKit
import Ratna.JewelSorter
import Ui

Page {
    id: page

    required property JewelSorterModel game
    // "home", "levels", "play", "path" or "pathPlay".
    property string view: "home"
    // The one that the path shows.
    property string strand
    readonly property bool onPath: view === "path" || view === "pathPlay"
    readonly property string themeId: view === "play" ? game.lesson.theme : onPath ? Themes.ofStrands[strand] : "garden"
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

    function showPath(): void {
        strand = game.path.playing && !game.finished ? game.path.step.strand : game.path.nextStrand(Qt.uiLanguage);
        show("path");
    }

    // Whatever has just been opened: a code can lead to either sort of lesson.
    function showPlay(): void {
        strand = game.path.step.strand;
        show(game.path.playing ? "pathPlay" : "play");
    }

    guide: HelpContent {
        keys: [["1, 2, 3", qsTr("Put the jewel in that box")]]

        HelpStep {
            pictures: ["🔍", Qt.resolvedUrl("art/help-box.svg")]
            relevant: !page.onPath
            words: qsTr("Look at the picture on each box.")
        }
        HelpStep {
            pictures: [Qt.resolvedUrl("art/help-jewel.svg"), "hand", "→", Qt.resolvedUrl("art/help-box.svg")]
            relevant: !page.onPath
            words: qsTr("Drag a jewel into the box that it matches. Or tap the jewel, and then the box.")
        }
        HelpStep {
            pictures: ["🤔", "hand", "→", Qt.resolvedUrl("art/help-gulper.svg")]
            relevant: page.onPath
            words: qsTr("Think where each piece belongs, and drag it there. Or tap it, and then the box.")
        }
        HelpStep {
            pictures: ["⭐", "⭐", "⭐"]
            words: qsTr("Get every jewel right at the first try to win three stars.")
        }
    }
    clockRuns: view === "play" || view === "pathPlay"
    music: themeId
    skin: theme.dark ? Themes.night : Themes.day

    Component.onCompleted: {
        Audio.sound.prepare();
        if (game.path.playing && game.finished)
            showPath();
        else if (game.underWay)
            showPlay();
    }

    Backdrop {
        strand: page.onPath ? page.strand : ""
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
                    play: lesson,
                    path,
                    pathPlay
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
            pathLeads: page.game.level.number > 3 || page.game.path.begun

            onLevelsRequested: page.show("levels")
            onPathRequested: page.showPath()
            onStarted: page.play(page.game.level.id)
        }
    }

    Component {
        id: levels

        LevelsView {
            game: page.game

            onBackRequested: page.show("home")
            onPracticeRequested: {
                page.game.practise();
                page.showPlay();
            }
            onStarted: levelId => page.play(levelId)
        }
    }

    Component {
        id: lesson

        PlayView {
            game: page.game

            onLevelsRequested: page.showLevels()
        }
    }

    Component {
        id: path

        PathMap {
            path: page.game.path
            strand: page.strand

            onBackRequested: page.show("home")
            onStarted: lessonId => {
                page.game.path.open(lessonId);
                page.showPlay();
            }
            onStrandChosen: chosen => page.strand = chosen
        }
    }

    Component {
        id: pathPlay

        PathPlay {
            game: page.game

            onMapRequested: page.showPath()
        }
    }

    LazyDialog {
        delay: Motion.ms(650)
        due: page.game.finished && !page.game.paused && !page.game.path.playing

        ResultCard {
            game: page.game

            onLevelsChosen: {
                page.game.putAway();
                page.show("levels");
            }
            onPathChosen: {
                page.game.putAway();
                page.showPath();
            }
            onNextChosen: {
                page.game.advance();
                page.show("play");
            }
        }
    }

    LazyDialog {
        delay: Motion.ms(1000)
        due: page.game.finished && !page.game.paused && page.view === "pathPlay"

        PathResultCard {
            path: page.game.path

            onMapChosen: page.showPath()
            onNextChosen: {
                page.game.path.playNext(Qt.uiLanguage);
                page.showPlay();
            }
        }
    }
}
