pragma ComponentBehavior: Bound

import QtQuick
import GameKit
import Games.GemFlip
import Ratna.GemFlip
import Ui

// The board in play, and what the hand shows on it.
TileGrid {
    id: board

    required property GemFlipModel game
    readonly property bool won: game.finished

    face: game.face
    lit: game.lit
    previews: !won
    ringCell: game.ringCell

    onPressed: cell => game.press(cell)
    onRefused: kind => {
        Audio.sound.play("tap");
        reminder.say([kind === TileKind.HOLE ? Marks.holeRule : Marks.lockRule], false);
    }
    onWonChanged: if (won)
        confetti.burst()

    Narration {
        id: reminder

        written: false
    }

    TileLesson {
        grid: board
        kinds: [TileKind.HOLE]
        mechanic: "gem-flip/hole"
        ready: !board.won
        words: Marks.holeRule
    }

    TileLesson {
        grid: board
        kinds: [TileKind.CROSS]
        mechanic: "gem-flip/cross"
        ready: !board.won
        words: Marks.crossRule
    }

    TileLesson {
        grid: board
        kinds: [TileKind.LOCKED]
        mechanic: "gem-flip/lock"
        ready: !board.won
        words: Marks.lockRule
    }

    TileLesson {
        grid: board
        kinds: [TileKind.ROW, TileKind.COLUMN]
        mechanic: "gem-flip/line"
        ready: !board.won
        words: Marks.lineRule
    }

    Demonstration {
        id: demonstration

        readonly property bool beginner: board.game.warmUp > 0 || (board.game.inCampaign && board.game.levels[0].stars === 0)

        givesAway: !beginner
        main: true
        mastered: board.game.levels[0].stars > 0
        mechanic: "gem-flip/press"
        patience: board.game.warmUp ? 2500 : beginner ? 7000 : 18000
        ready: !board.won
        stuck: board.game.stuck
        target: active && board.lit.length ? board.tileAt(board.game.goodPress()) : null
        words: qsTr("Tap here, and watch the tiles around it!")

        onShown: board.game.noteHelp()
    }

    Confetti {
        id: confetti

        anchors.centerIn: parent
        reach: board.width * 0.8
        z: 3
    }

    Connections {
        function onFlipped(): void {
            demonstration.performed();
            board.Accessible.announce(qsTr("%n still lit", "", board.lit.length));
        }

        function onHinted(cell: int): void {
            board.tileAt(cell).pulse();
            board.Accessible.announce(qsTr("Press row %1, column %2").arg(Math.floor(board.ringCell / board.columns) + 1).arg(board.ringCell % board.columns + 1));
        }

        target: board.game
    }
}
