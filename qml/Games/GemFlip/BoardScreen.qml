pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import GameKit
import Games.GemFlip
import Ratna.GemFlip
import Ui

// The play itself: its cards, its dialogs and its sounds. It fills the page, under the header.
FocusScope {
    id: screen

    required property GemFlipModel game
    required property bool wide
    required property int contentWidth
    required property int margin
    required property int gap
    required property real headerBottom
    readonly property bool briefed: game.inCampaign || game.warmUp > 0

    signal ladderChosen(endless: bool)
    signal makerChosen

    function returnToBoard(): void {
        scroller.contentY = 0;
        play.focusBoard();
    }

    Keys.onPressed: event => {
        if (event.key === Qt.Key_U || event.matches(StandardKey.Undo))
            game.undo();
        else if (event.key === Qt.Key_H)
            game.askHint();
        else if (event.key === Qt.Key_R)
            game.restart();
    }

    ScrollArea {
        id: scroller

        anchors.fill: parent
        anchors.topMargin: screen.headerBottom
        contentHeight: cards.y + cards.height + screen.margin

        GridLayout {
            id: cards

            anchors.horizontalCenter: parent.horizontalCenter
            columnSpacing: Metrics.px(16)
            columns: screen.wide && screen.briefed ? 2 : 1
            rowSpacing: screen.margin
            width: screen.contentWidth
            y: screen.gap

            PlayCard {
                id: play

                Layout.fillHeight: true
                Layout.fillWidth: true
                game: screen.game
                heightLimit: scroller.height - cards.y - screen.margin - (!screen.briefed || screen.wide || screen.width > screen.height ? 0 : Metrics.px(Metrics.low ? 40 : 130))
                sideways: !(screen.wide && screen.briefed) && screen.width > screen.height * 1.3 && screen.width >= Metrics.font(420)

                onLadderChosen: screen.ladderChosen(screen.game.rung > 0)
            }

            SideCard {
                id: side

                Layout.fillHeight: true
                Layout.fillWidth: !screen.wide
                Layout.preferredWidth: Metrics.font(280)
                game: screen.game
                oneRow: !screen.wide
                visible: screen.briefed

                onLadderChosen: screen.ladderChosen(false)
                onLevelChosen: screen.returnToBoard()
            }
        }
    }

    Demonstration {
        id: warmUps

        mastered: screen.game.levels[0].stars > 0
        mechanic: "gem-flip/warm-up"
        relevant: screen.game.inCampaign && screen.game.level.number === 1 && screen.game.moveCount === 0
        target: side.warmUpButton
        words: qsTr("New here? Tap the chick for an easy start!")
    }

    // A warm-up has no dialog to read. The next one simply comes.
    Timer {
        interval: 1700
        running: screen.game.finished && screen.game.warmUp > 0 && !screen.game.paused

        onTriggered: screen.game.advance()
    }

    Toast {
        id: toast

        anchors.bottom: undefined
        y: restartToast.y
    }

    RestartToast {
        id: restartToast

        // In the header if that has room, and else over the count of moves.
        anchors.bottom: undefined
        game: screen.game
        y: screen.width > screen.height ? screen.gap : scroller.y + cards.y
    }

    LazyDialog {
        // The last tiles go out first.
        delay: Motion.ms(520)
        due: screen.game.finished && !screen.game.warmUp && !screen.game.paused

        WinDialog {
            game: screen.game

            onLadderChosen: endless => screen.ladderChosen(endless)
            onMakerChosen: {
                screen.game.putDraftAway();
                screen.makerChosen();
            }
            onNextChosen: screen.returnToBoard()
        }
    }

    LazyDialog {
        id: shortOfDiamonds

        NoticeDialog {
            emblem: "💎"
            message: qsTr("A hint costs %1 diamonds. Finish a level, or get some from the Diamond Shop.").arg(screen.game.hintCost)
            spoken: [message]
            title: qsTr("Not enough diamonds")

            // Past the eight levels there is no side card to hold it.
            Shop {
                Layout.fillWidth: true
                game: screen.game
                visible: !screen.briefed
            }
        }
    }

    Connections {
        function onBought(pack: int): void {
            shortOfDiamonds.close();
            Audio.sound.play("coins");
            toast.show(qsTr("Done! You got %n diamond(s).", "", pack));
        }

        function onFlipped(): void {
            Audio.sound.play(screen.game.finished ? "win" : "flip");
            if (screen.game.finished && screen.game.warmUp)
                Host.celebrate(0);
            if (screen.game.finished && screen.game.warmUp === screen.game.warmUps)
                warmUps.learn();
        }

        function onHinted(): void {
            Audio.sound.play("hint");
        }

        function onHintRefused(): void {
            Audio.sound.play("wrong");
            shortOfDiamonds.open();
        }

        function onPurchaseRefused(): void {
            toast.say(qsTr("Your diamond bag is full."));
        }

        target: screen.game
    }
}
