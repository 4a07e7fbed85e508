pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.StoryMerge
import Ui

Page {
    id: page

    required property StoryMergeModel game
    readonly property GardenGoal goal: game.goal
    readonly property int gap: Metrics.px(Metrics.low ? 7 : 12)
    // Too low for one column: the board goes beside the rest.
    readonly property bool sideways: height < Metrics.font(480) && width > height * 1.4 && width >= Metrics.font(280) + height * 0.7
    // Moves since the last merge.
    property int fruitless: 0

    function hint(): void {
        board.hinted = game.askHint();
        Audio.sound.play("hint");
        toast.say(game.hasPair ? qsTr("Try the glowing pair.") : qsTr("No match yet — start a new day."));
    }

    function newDay(): void {
        Tutorial.moveOn();
        game.restart();
        board.renew();
        toast.offer(qsTr("A fresh morning begins"), game.canTakeBack ? qsTr("Take it back") : "");
    }

    function takeBack(): void {
        toast.hide();
        game.takeBack();
        board.renew();
    }

    guide: HelpContent {
        keys: [["H", qsTr("Hint")], ["N", qsTr("New day")], ["U", qsTr("Take it back")], ["T", qsTr("Trophy collection")]]

        HelpStep {
            pictures: ["🌱", "+", "🌱", "→", "🍃"]
            words: qsTr("Bring two of a kind together, and they grow into something new.")
        }
        HelpStep {
            pictures: ["🌱", "hand", "→", "🌱"]
            words: qsTr("Drag a tile on to its neighbor. Or tap one, and then the other.")
        }
        HelpStep {
            pictures: ["🌱", "🌼", "→", "🌼", "🌱"]
            words: qsTr("Two different neighbors change places.")
        }
        HelpStep {
            pictures: ["🔥", "×", "2"]
            words: qsTr("Merge again quickly to make a combo.")
        }
    }
    skin: Skin {
        accent: "#8352d6"
        accentEnd: "#7040c4"
        accentText: "#ffffff"
        buttonRadius: 18
        control: "#f3ebfb"
        danger: "#b3123c"
        edge: "#ffffff"
        edgeWidth: 2
        focus: "#4a2548"
        mutedText: "#745170"
        shadow: 0.14
        surface: "#fffaf0"
        surfaceEnd: "#fff5e8"
        text: "#4a2548"
        veil: "#8c3a1d3a"
        well: "#ffffff"
    }

    Component.onCompleted: Audio.sound.prepare()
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
        scenery: page.game.chapter.scenery
        plot: Qt.rect(column.x + board.x, column.y + board.y - scroller.contentY, board.width, board.height)
    }

    ScrollArea {
        id: scroller

        anchors.fill: parent
        contentHeight: column.height + 2 * page.gap

        Item {
            id: column

            readonly property real textWidth: page.sideways ? width - (scroller.height - 2 * page.gap) * board.columns / board.rows - 2 * page.gap : width
            readonly property real boardTop: page.sideways ? scroller.contentY : story.y + story.height + page.gap
            readonly property real boardRoom: page.sideways ? scroller.height - 2 * page.gap : buttons.y - page.gap - boardTop
            readonly property real wordsHeight: story.y + story.height + buttons.height + 2 * page.gap

            anchors.horizontalCenter: parent.horizontalCenter
            // Only large text makes it scroll.
            height: Math.max(scroller.height - 2 * page.gap, Metrics.textScale === 1 ? 0 : wordsHeight + (page.sideways ? 0 : Math.min(Metrics.px(380), scroller.height * 0.9)))
            y: page.gap
            width: Math.min(parent.width - 2 * Metrics.px(10), Metrics.font(page.sideways ? 760 : 520))

            Header {
                id: header

                covered: toast.visible && !toast.action
                game: page.game
                label: page.goal ? qsTr("Code: %1").arg(page.game.code) : qsTranslate("StoryMerge", page.game.chapter.label)
                width: column.textWidth

                onStoryRequested: page.game.openCampaign()
                onTrophiesRequested: collection.open()
            }

            StoryCard {
                id: story

                icon: page.goal ? page.goal.token.icon : page.game.chapter.icon
                text: page.goal ? qsTr("Merge pairs until you have %1 of these: %2. Bigger things count too.").arg(page.goal.target).arg(qsTranslate("StoryMerge", page.goal.token.name)) : qsTranslate("StoryMerge", page.game.chapter.text)
                title: page.goal ? qsTr("Grown: %1 of %2").arg(page.goal.grown).arg(page.goal.target) : qsTranslate("StoryMerge", page.game.chapter.title)
                width: column.textWidth
                y: header.height + page.gap
            }

            Board {
                id: board

                focus: true
                game: page.game
                height: Math.round(width * rows / columns)
                width: Math.floor(Math.min(column.width, column.boardRoom * columns / rows))
                x: page.sideways ? column.width - width : Math.round((column.width - width) / 2)
                y: Math.round(column.boardTop + (column.boardRoom - height) / 2)
                z: 1
            }

            AdaptiveRow {
                id: buttons

                stacked: width < Metrics.font(280)

                anchors.bottom: parent.bottom
                spacing: Metrics.px(6)
                width: column.textWidth

                RowLayout {
                    Layout.fillWidth: false
                    spacing: Metrics.px(4)

                    HomeButton {
                        fill: "white"
                    }

                    HelpButton {
                        fill: "white"
                    }
                }

                ButtonRow {
                    Layout.topMargin: 0
                    spacing: Metrics.px(6)

                    Action {
                        fill: "white"
                        text: qsTr("💡 Hint")

                        onClicked: page.hint()
                    }

                    Action {
                        id: again

                        fill: "#ffb0c0"
                        fillEnd: "#ffab98"
                        text: page.goal ? qsTr("↻ Again") : qsTr("↻ New day")

                        onClicked: page.newDay()
                    }
                }

                PlayerButton {
                    fill: "white"
                }
            }
        }
    }

    Demonstration {
        id: demonstration

        readonly property list<int> cells: active && board.levels.length ? page.game.goodMove() : []

        dropTarget: cells.length ? board.tileAt(cells[1]) : null
        main: true
        mastered: page.game.chapter.scenery > 1
        mechanic: "story-merge/merge"
        ready: !page.game.hasNews && !page.game.finished
        stuck: page.fruitless >= 3
        target: cells.length ? board.tileAt(cells[0]) : again
        words: page.game.hasPair ? qsTr("Slide one on to its twin, and watch it grow!") : cells.length ? qsTr("Swap these two, to bring a pair together.") : qsTr("Tap here for a new day.")
    }

    // Over the title, where it hides neither the story, the board nor the score. With a button
    // it needs more room, and lies over the story.
    Toast {
        id: toast

        anchors.bottom: undefined
        anchors.horizontalCenter: undefined
        room: action || header.stacked ? column.textWidth : column.textWidth - Metrics.font(150)
        size: 14
        x: column.x
        y: action ? Math.max(Metrics.px(4), column.y + story.y + (story.height - height) / 2 - scroller.contentY) : Metrics.px(4)

        onActionChosen: page.takeBack()
    }

    Toast {
        id: secretToast

        anchors.bottom: undefined
        y: Math.max(toast.y + toast.height, column.y + story.y + (story.height - height) / 2 - scroller.contentY)
    }

    LazyDialog {
        id: collection

        TrophyCase {
            game: page.game
        }
    }

    LazyDialog {
        // The merge that earned it plays first.
        delay: Motion.ms(320)
        due: page.game.hasNews && !page.game.paused

        NewsDialog {
            game: page.game
        }
    }

    LazyDialog {
        delay: Motion.ms(420)
        due: page.game.finished && !page.game.paused

        GoalDialog {
            game: page.game
        }
    }

    Connections {
        function onMerged(source: int, target: int, level: int, points: int): void {
            const combo = page.game.combo;
            Audio.sound.play(combo > 1 ? `combo-${Math.min(combo, 8)}` : "bloom");
            page.fruitless = 0;
            demonstration.performed();
            if (level >= 2 || combo >= 3)
                Host.cheer();
            if (level >= 3)
                toast.show(qsTr("The garden glows!"));
            else if (combo > 1)
                toast.show(qsTr("Combo ×%1! +%2").arg(combo).arg(points));
            else
                toast.show(qsTr("Merged %1 → %2").arg(page.game.tokens[level].icon).arg(page.game.tokens[level + 1].icon));
        }

        function onRefused(): void {
            page.fruitless++;
            Audio.sound.play("miss");
            toast.say(qsTr("Drop on a neighboring tile."));
        }

        function onSecretFound(trophyId: string): void {
            const trophy = page.game.trophies.find(each => each.id === trophyId);
            Audio.sound.play("coins");
            secretToast.show(qsTr("Secret trophy: %1").arg(`${trophy.icon} ${qsTranslate("StoryMerge", trophy.name)}`));
        }

        function onSwapped(): void {
            board.Accessible.announce(qsTr("Swapped."));
            page.fruitless++;
            Tutorial.moveOn();
            Audio.sound.play("slide");
            toast.hide();
        }

        target: page.game
    }

    component Action: Button {
        Layout.fillWidth: true
        horizontalPadding: Metrics.px(4)
        implicitHeight: Math.max(Metrics.px(Metrics.low ? 46 : 52), implicitContentHeight + Metrics.px(8))
        size: buttons.width < Metrics.font(420) ? 16 : 19
    }
}
