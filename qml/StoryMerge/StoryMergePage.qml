pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Common
import Ratna.StoryMerge

Page {
    id: page

    required property StoryMergeModel game
    readonly property var chapter: Tale.chapters[game.chapter - 1]
    readonly property int gap: Metrics.px(Metrics.low ? 7 : 12)
    // Too low for one column: the board goes beside the rest.
    readonly property bool sideways: height < Metrics.px(480) && width > height * 1.4

    function hint(): void {
        board.hinted = game.askHint();
        Player.sound.play("hint");
        toast.show(game.hasPair ? qsTr("Try the glowing pair.") : qsTr("No match yet — start a new day."));
    }

    function newDay(): void {
        game.newDay();
        board.renew();
        toast.offer(qsTr("A fresh morning begins"), game.canTakeBack ? qsTr("Take it back") : "");
    }

    function takeBack(): void {
        toast.hide();
        game.takeBack();
        board.renew();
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

    Component.onCompleted: Player.sound.prepare()
    Keys.onPressed: event => {
        if (event.isAutoRepeat)
            return;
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
        anchors.fill: parent
        chapter: page.game.chapter
        plot: Qt.rect(column.x + board.x, column.y + board.y, board.width, board.height)
    }

    Item {
        id: column

        readonly property real textWidth: page.sideways ? width - height * board.columns / board.rows - 2 * page.gap : width
        readonly property real boardTop: page.sideways ? 0 : story.y + story.height + page.gap
        readonly property real boardRoom: (page.sideways ? height : buttons.y - page.gap) - boardTop

        anchors.centerIn: parent
        height: parent.height - 2 * page.gap
        width: Math.min(parent.width - 2 * Metrics.px(10), Metrics.px(page.sideways ? 760 : 520))

        Header {
            id: header

            game: page.game
            label: page.chapter.label
            width: column.textWidth

            onTrophiesRequested: collection.open()
        }

        StoryCard {
            id: story

            chapter: page.chapter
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

        RowLayout {
            id: buttons

            anchors.bottom: parent.bottom
            spacing: Metrics.px(6)
            width: column.textWidth

            HomeButton {
                fill: "white"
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
                    fill: "#ffb0c0"
                    fillEnd: "#ffab98"
                    text: qsTr("↻ New day")

                    onClicked: page.newDay()
                }
            }

            PlayerButton {
                fill: "white"
            }
        }
    }

    // Over the story, where it hides neither the board nor a button.
    Toast {
        id: toast

        anchors.bottomMargin: page.height - column.y - story.y - (story.height + height) / 2
        anchors.horizontalCenterOffset: (column.textWidth - column.width) / 2

        onActionChosen: page.takeBack()
    }

    Toast {
        id: secretToast

        anchors.bottomMargin: page.gap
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
        due: Object.keys(page.game.dialog).length > 0 && !page.game.paused

        NewsDialog {
            game: page.game
        }
    }

    Connections {
        function onMerged(source: int, target: int, level: int, points: int): void {
            const combo = page.game.combo;
            Player.sound.play(combo > 1 ? `combo-${Math.min(combo, 8)}` : "bloom");
            if (level >= 3)
                toast.show(qsTr("The garden glows!"));
            else if (combo > 1)
                toast.show(qsTr("Combo ×%1! +%2").arg(combo).arg(points));
            else
                toast.show(qsTr("Merged %1 → %2").arg(Tale.tokens[level]).arg(Tale.tokens[level + 1]));
        }

        function onRefused(): void {
            Player.sound.play("miss");
            toast.show(qsTr("Drop on a neighboring tile."));
        }

        function onSecretFound(trophy: string): void {
            Player.sound.play("coins");
            secretToast.show(qsTr("Secret trophy: %1").arg(Tale.trophyName(trophy)));
        }

        function onSwapped(): void {
            Player.sound.play("slide");
            toast.hide();
        }

        target: page.game
    }

    component Action: Button {
        Layout.fillWidth: true
        horizontalPadding: Metrics.px(4)
        implicitHeight: Metrics.font(Metrics.low ? 46 : 52)
        size: Metrics.narrow ? 17 : 19
    }
}
