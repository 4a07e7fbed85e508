pragma ComponentBehavior: Bound

import QtQuick
import GameKit
import Ratna.StoryMerge
import Ui

// The story, or a garden with a goal.
FocusScope {
    id: view

    required property StoryMergeModel game
    readonly property GardenGoal goal: game.goal
    readonly property int gap: Metrics.px(Metrics.low ? 7 : 12)
    // Too low for one column: the board goes beside the rest.
    readonly property bool sideways: height < Metrics.font(480) && width > height * 1.4 && width >= Metrics.font(280) + height * 0.7
    // Moves since the last merge.
    property int fruitless: 0

    // With room beside the board, the chain goes there and takes none of its height.
    readonly property bool roomy: !sideways && width >= Metrics.font(520) + Metrics.font(400)

    signal seasonsRequested

    function hint(): void {
        board.hinted = game.askHint();
        Audio.sound.play("hint");
        toasts.main.say(game.hasPair ? qsTr("Try the glowing pair.") : qsTr("No match yet — start a new day."));
    }

    function newDay(): void {
        Tutorial.moveOn();
        game.restart();
        board.renew();
        toasts.main.offer(qsTr("A fresh morning begins"), game.canTakeBack ? qsTr("Take it back") : "");
    }

    function takeBack(): void {
        toasts.main.hide();
        game.takeBack();
        board.renew();
    }

    focus: true

    Keys.onPressed: event => {
        if (event.key === Qt.Key_H)
            hint();
        else if (event.key === Qt.Key_N)
            newDay();
        else if (event.key === Qt.Key_T)
            collection.open();
        else if ((event.key === Qt.Key_U || event.matches(StandardKey.Undo)) && game.canTakeBack)
            takeBack();
    }

    Garden {
        scenery: view.game.chapter.scenery
        plot: Qt.rect(column.x + board.x, column.y + board.y - scroller.contentY, board.width, board.height)
    }

    Mira {
        id: mira

        visible: view.roomy
        width: view.height * 0.22
        x: column.x + column.width + view.gap
        y: view.height * 0.96 - height
    }

    ScrollArea {
        id: scroller

        anchors.fill: parent
        contentHeight: column.height + 2 * view.gap

        Item {
            id: column

            readonly property real textWidth: view.sideways ? width - (scroller.height - 2 * view.gap) * board.columns / board.rows - 2 * view.gap : width
            readonly property real boardTop: view.sideways ? scroller.contentY : wordsEnd + view.gap
            readonly property real boardRoom: view.sideways ? scroller.height - 2 * view.gap : buttons.y - view.gap - boardTop
            readonly property real wordsEnd: story.y + story.height + (view.roomy ? 0 : view.gap + chain.height)
            readonly property real wordsHeight: wordsEnd + buttons.height + 2 * view.gap

            anchors.horizontalCenter: parent.horizontalCenter
            // Only large text makes it scroll.
            height: Math.max(scroller.height - 2 * view.gap, Metrics.textScale === 1 ? 0 : wordsHeight + (view.sideways ? 0 : Math.min(Metrics.px(380), scroller.height * 0.9)))
            y: view.gap
            width: Math.min(parent.width - 2 * Metrics.px(10), Metrics.font(view.sideways ? 760 : 520))

            Header {
                id: header

                game: view.game
                label: view.goal ? qsTr("Code: %1").arg(view.game.code) : qsTranslate("StoryMerge", view.game.chapter.label)
                width: column.textWidth

                onStoryRequested: view.game.openCampaign()
                onTrophiesRequested: collection.open()
            }

            StoryCard {
                id: story

                icon: view.goal ? view.goal.token.icon : view.game.chapter.icon
                text: view.goal ? qsTr("Merge pairs until you have %1 of these: %2. Bigger things count too.").arg(view.goal.target).arg(qsTranslate("StoryMerge", view.goal.token.name)) : qsTranslate("StoryMerge", view.game.chapter.text)
                title: view.goal ? qsTr("Grown: %1 of %2").arg(view.goal.grown).arg(view.goal.target) : qsTranslate("StoryMerge", view.game.chapter.title)
                width: column.textWidth
                y: header.height + view.gap
            }

            StoryChain {
                id: chain

                game: view.game
                width: view.roomy ? Math.min(Metrics.font(340), view.width - column.x - x - view.gap) : column.textWidth
                x: view.roomy ? board.x + board.width + 3 * view.gap : 0
                y: view.roomy ? board.y : story.y + story.height + view.gap

                onSeasonsRequested: view.seasonsRequested()
            }

            Board {
                id: board

                columns: view.game.columns
                focus: true
                levels: view.game.tiles
                rows: view.game.rows
                tokens: view.game.tokens
                height: Math.round(width * rows / columns)
                width: Math.floor(Math.min(column.width, column.boardRoom * columns / rows))
                x: view.sideways ? column.width - width : Math.round((column.width - width) / 2)
                y: Math.round(column.boardTop + (column.boardRoom - height) / 2)
                z: 1

                onMoveChosen: (source, target) => view.game.move(source, target)
            }

            Footer {
                id: buttons

                anchors.bottom: parent.bottom
                width: column.textWidth

                FooterButton {
                    text: qsTr("💡 Hint")

                    onClicked: view.hint()
                }

                FooterButton {
                    id: again

                    text: view.goal ? qsTr("↻ Again") : qsTr("↻ New day")
                    warm: true

                    onClicked: view.newDay()
                }
            }
        }
    }

    Demonstration {
        id: demonstration

        readonly property list<int> cells: !active || !board.levels.length ? [] : board.hinted.length ? board.hinted : view.game.goodMove()

        dropTarget: cells.length ? board.tileAt(cells[1]) : null
        main: true
        mastered: view.game.chapter.scenery > 1
        mechanic: "story-merge/merge"
        ready: !view.game.hasNews && !view.game.finished
        stuck: view.fruitless >= 3
        target: cells.length ? board.tileAt(cells[0]) : again
        words: view.game.hasPair ? qsTr("Slide one on to its twin, and watch it grow!") : cells.length ? qsTr("Swap these two, to bring a pair together.") : qsTr("Tap here for a new day.")
    }

    StoryToasts {
        id: toasts

        game: view.game
        headroom: view.gap
        height: chain.height
        width: chain.width - chain.buttonRoom
        x: column.x + chain.x
        y: Math.max(headroom, column.y + chain.y - scroller.contentY)

        onTakenBack: view.takeBack()
    }

    LazyDialog {
        id: collection

        TrophyCase {
            game: view.game
        }
    }

    LazyDialog {
        // The merge that earned it plays first.
        delay: Motion.ms(320)
        due: view.game.hasNews && !view.game.paused

        NewsDialog {
            game: view.game
        }
    }

    LazyDialog {
        delay: Motion.ms(420)
        due: view.game.finished && !view.game.paused

        GoalDialog {
            game: view.game
        }
    }

    Connections {
        function onMerged(source: int, target: int, level: int): void {
            board.showMerge(source, target, level);
            view.fruitless = 0;
            demonstration.performed();
            mira.cheer();
        }

        function onRefused(): void {
            view.fruitless++;
        }

        function onSwapped(source: int, target: int): void {
            board.showSwap(source, target);
            board.Accessible.announce(qsTr("Swapped."));
            view.fruitless++;
            Tutorial.moveOn();
        }

        target: view.game
    }
}
