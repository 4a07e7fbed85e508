pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.GemFlip
import Ui

Page {
    id: page

    required property GemFlipModel game

    readonly property int margin: Metrics.px(Metrics.narrow ? 8 : 16)
    readonly property bool wide: width >= Metrics.font(760) && width > height && height >= Metrics.px(480)
    readonly property int contentWidth: Math.min(width - 2 * margin, wide ? Metrics.font(296) + Math.max(Metrics.px(500), height - Metrics.px(140)) : Metrics.font(width > height ? 760 : 600))

    function returnToBoard(): void {
        scroller.contentY = 0;
        play.focusBoard();
    }

    guide: HelpContent {
        keys: [["H", qsTr("Hint")], ["U", qsTr("Undo")], ["R", qsTr("Start again")]]

        HelpStep {
            pictures: [Qt.resolvedUrl("lit.svg"), "→", Qt.resolvedUrl("dark.svg")]
            words: qsTr("Turn off all the blue crystals.")
        }
        HelpStep {
            pictures: [Qt.resolvedUrl("help-block-lit.svg"), "hand", "→", Qt.resolvedUrl("help-block-dark.svg")]
            words: qsTr("Pressing a tile flips it, and the tiles all around it.")
        }
        HelpStep {
            pictures: ["⭐", "⭐", "⭐"]
            words: qsTr("Use as few moves as you can to win three stars.")
        }
        HelpStep {
            pictures: ["💡", "→", "🟡"]
            words: qsTr("Stuck? A hint puts a gold ring on a good tile.")
        }
    }
    skin: Skin {
        accent: "#dd1479"
        accentEnd: "#8338ec"
        accentText: "#ffffff"
        buttonRadius: 14
        control: "#283170"
        edge: "#2ea9b8ff"
        mutedText: "#aeb8ee"
        surface: "#1a2158"
        surfaceEnd: "#11163e"
        well: "#0a0d2b"
    }

    Component.onCompleted: Audio.sound.prepare()
    Keys.onPressed: event => {
        if (event.key === Qt.Key_U || event.matches(StandardKey.Undo))
            game.undo();
        else if (event.key === Qt.Key_H)
            game.askHint();
        else if (event.key === Qt.Key_R)
            game.restart();
    }

    CachedBackground {

        gradient: Gradient {
            GradientStop {
                position: 0
                color: "#1c1858"
            }
            GradientStop {
                position: 0.5
                color: "#0c1035"
            }
            GradientStop {
                position: 1
                color: "#06081d"
            }
        }

        Glow {
            color: "#556a3cff"
            width: Math.max(page.width, page.height) * 0.7
            x: page.width * 0.1 - width / 2
            y: page.height * 0.15 - height / 2
        }

        Glow {
            color: "#3318a8ff"
            width: Math.max(page.width, page.height) * 0.6
            x: page.width * 0.95 - width / 2
            y: page.height * 0.9 - height / 2
        }

        StarField {
            anchors.fill: parent
        }
    }

    Header {
        id: header

        anchors.horizontalCenter: parent.horizontalCenter
        game: page.game
        width: page.contentWidth
        y: Metrics.px(Metrics.low ? 8 : 14)
    }

    ScrollArea {
        id: scroller

        anchors.fill: parent
        anchors.topMargin: header.y + header.height
        contentHeight: cards.y + cards.height + page.margin

        GridLayout {
            id: cards

            anchors.horizontalCenter: parent.horizontalCenter
            columnSpacing: Metrics.px(16)
            columns: page.wide ? 2 : 1
            rowSpacing: page.margin
            width: page.contentWidth
            y: header.y

            PlayCard {
                id: play

                Layout.fillHeight: true
                Layout.fillWidth: true
                game: page.game
                heightLimit: scroller.height - cards.y - page.margin - (page.wide || page.width > page.height ? 0 : Metrics.px(Metrics.low ? 40 : 130))
                sideways: !page.wide && page.width > page.height * 1.3 && page.width >= Metrics.font(420)
            }

            SideCard {
                id: side

                Layout.fillHeight: true
                Layout.fillWidth: !page.wide
                Layout.preferredWidth: Metrics.font(280)
                game: page.game
                oneRow: !page.wide

                onLevelChosen: page.returnToBoard()
            }
        }
    }

    Demonstration {
        id: warmUps

        mastered: page.game.levels[0].stars > 0
        mechanic: "gem-flip/warm-up"
        relevant: page.game.inCampaign && page.game.level.number === 1 && page.game.moveCount === 0
        target: side.warmUpButton
        words: qsTr("New here? Tap the chick for an easy start!")
    }

    // A warm-up has no dialog to read. The next one simply comes.
    Timer {
        interval: 1700
        running: page.game.finished && page.game.warmUp > 0 && !page.game.paused

        onTriggered: page.game.advance()
    }

    Toast {
        id: toast
    }

    RestartToast {
        // In the header if that has room, and else over the count of moves.
        anchors.bottom: undefined
        game: page.game
        y: page.width > page.height ? header.y : scroller.y + cards.y
    }

    LazyDialog {
        // The last tiles go out first.
        delay: Motion.ms(520)
        due: page.game.finished && !page.game.warmUp && !page.game.paused

        WinDialog {
            game: page.game

            onNextChosen: page.returnToBoard()
        }
    }

    LazyDialog {
        id: shortOfDiamonds

        NoticeDialog {
            emblem: "💎"
            message: qsTr("A hint costs %1 diamonds. Finish a level, or get some from the Diamond Shop.").arg(page.game.hintCost)
            spoken: [message]
            title: qsTr("Not enough diamonds")
        }
    }

    Connections {
        function onBought(pack: int): void {
            Audio.sound.play("coins");
            toast.show(qsTr("Done! You got %n diamond(s).", "", pack));
        }

        function onFlipped(): void {
            Audio.sound.play(page.game.finished ? "win" : "flip");
            if (page.game.finished && page.game.warmUp)
                Host.celebrate(0);
            if (page.game.finished && page.game.warmUp === page.game.warmUps)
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

        target: page.game
    }
}
