pragma ComponentBehavior: Bound

import QtQuick
import GameKit
import Games.Eva
import Ratna.Eva
import Ui

Page {
    id: page

    required property EvaModel game
    readonly property bool won: game.verdict === Verdict.WON
    readonly property string epilogue: epilogueHeard ? "" : game.epilogue
    readonly property string story: qsTranslate("Eva", epilogue || game.dialogue)
    property bool epilogueHeard: false
    property bool surgeExplained: false

    function aim(booster: int): void {
        board.aimed = board.aimed === booster || !game.stock[booster] || !game.canBoost ? -1 : booster;
        board.forceActiveFocus();
    }

    function takeUpBoard(): void {
        board.aimed = -1;
        epilogueHeard = false;
        toast.hide();
        board.forceActiveFocus();
    }

    function dismissStory(): void {
        if (epilogue)
            epilogueHeard = true;
        else
            game.dismissDialogue();
        board.forceActiveFocus();
    }

    music: game.scenery.chapter.id

    guide: Guide {
        id: help

        game: page.game
    }
    skin: EvaSkin {}

    Component.onCompleted: Audio.sound.prepare()
    Keys.onEscapePressed: event => {
        event.accepted = board.aimed >= 0;
        board.aimed = -1;
    }
    Keys.onPressed: event => {
        if (event.key >= Qt.Key_1 && event.key <= Qt.Key_5)
            aim(event.key - Qt.Key_1);
        else if (event.key === Qt.Key_P)
            pauseCard.open();
        else if (event.key === Qt.Key_M)
            map.open();
        else if (event.key === Qt.Key_U || event.matches(StandardKey.Undo))
            game.takeBack();
    }
    onEpilogueChanged: if (epilogue)
        focusing.request()
    onWonChanged: toast.hide()

    Later {
        id: focusing

        onDue: companion.panel.forceActiveFocus()
    }

    Later {
        id: revealing

        onDue: scroller.reveal(companion.panel)
    }

    Connections {
        function onDealt(): void {
            page.takeUpBoard();
        }

        target: page.game.playback
    }

    StageLayout {
        id: plan

        boardAspect: board.aspect
        boardShows: !page.won
        hudHeight: hud.height
        room: Qt.size(page.width, page.height)
        wordsHeight: companion.wordsHeight
    }

    Item {
        id: stage

        anchors.fill: parent

        Backdrop {
            id: backdrop

            scenery: page.game.scenery
        }

        ScrollArea {
            id: scroller

            anchors.fill: parent
            contentHeight: plan.contentHeight

            // With large text the story that ends a level may lie below the window.
            onContentHeightChanged: if (page.epilogue)
                revealing.request()

            Hud {
                id: hud

                aimed: board.aimed
                cleared: page.won
                game: page.game
                movesShown: fireworks.movesShown
                story: page.story
                width: plan.columnWidth
                x: plan.columnX
                y: plan.margin

                onBoosterChosen: booster => page.aim(booster)
                onBoosterConfirmed: board.useAimed()
                onMapRequested: map.open()
                onPauseRequested: pauseCard.open()
                onRestartRequested: page.game.restart()
            }

            Board {
                id: board

                focus: true
                game: page.game
                height: plan.boardArea.height
                // It makes way for the fireworks, and then for the world that the win has brought back.
                opacity: page.game.searching || page.won ? 0 : fireworks.targets.length ? 0.4 : 1
                width: plan.boardArea.width
                x: plan.boardArea.x
                y: plan.boardArea.y + (plan.wide ? scroller.contentY : 0)

                Behavior on opacity {
                    NumberAnimation {
                        duration: Motion.ms(250)
                    }
                }

                onReshuffled: toast.say(qsTr("No moves left on the board, so the crystals are shuffled."))
                onStepBegan: step => companion.react(step)
                onSurged: {
                    if (!page.surgeExplained)
                        toast.say(help.surgeRule);
                    page.surgeExplained = true;
                }
            }

            Paragraph {
                anchors.centerIn: board
                color: "white"
                size: 20
                style: Text.Outline
                styleColor: "#120c3d"
                text: qsTr("EVA is finding a path…")
                visible: page.game.searching
                width: board.width
            }

            Companion {
                id: companion

                game: page.game
                height: plan.companionHeight
                panel.opacity: toast.visible || restartToast.visible ? 0 : 1
                standing: plan.standing
                story: page.story
                width: plan.columnWidth
                x: plan.columnX
                y: plan.contentHeight - plan.margin - height

                onDismissed: page.dismissStory()
            }
        }

        GoalFlights {
            field: board
            game: page.game
            goals: hud.goals
        }

        Fireworks {
            id: fireworks

            field: board
            game: page.game
            launcher: hud.movesCounter
        }
    }

    Loader {
        active: page.game.paused
        anchors.fill: parent

        sourceComponent: BlurredCopy {
            behind: stage
        }
    }

    Demonstrations {
        epilogue: page.epilogue ? companion.panel : null
        field: board
        game: page.game
        panel: hud
    }

    // Both are where EVA's words go, and so hide no button and no crystal.
    Toast {
        id: toast

        anchors.bottomMargin: plan.margin
        anchors.horizontalCenterOffset: plan.columnX + plan.columnWidth - (room + page.width) / 2
        room: companion.panel.width
        size: 14
    }

    RestartToast {
        id: restartToast

        anchors.bottomMargin: plan.margin
        anchors.horizontalCenterOffset: toast.anchors.horizontalCenterOffset
        game: page.game
        room: toast.room
    }

    PauseCard {
        id: pauseCard

        game: page.game
        surgeRule: help.surgeRule

        onMenuChosen: map.open()
    }

    Endings {
        game: page.game
        waiting: backdrop.reviving || page.epilogue !== ""

        onMapWanted: map.open()
        onModesWanted: modes.open()
    }

    LazyDialog {
        id: map

        WorldMap {
            game: page.game

            onChosen: levelId => page.game.openLevel(levelId)
            onModesRequested: modes.open()
        }
    }

    LazyDialog {
        id: modes

        Modes {
            game: page.game

            onClosed: board.forceActiveFocus()
        }
    }
}
