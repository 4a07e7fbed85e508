pragma ComponentBehavior: Bound

import QtQuick
import GameKit
import Ratna.GemFlip
import Ui

GridCursor {
    id: board

    required property GemFlipModel game
    readonly property list<int> lit: game.lit
    readonly property bool won: game.finished
    readonly property int ringCell: game.ringCell
    readonly property int pitch: Math.floor(width / columns)
    readonly property int inset: (width - pitch * columns) / 2

    // The tile that is held or under the pointer, or -1. The tiles that it would flip are marked.
    property int aimed: -1
    readonly property int previewed: won ? -1 : aimed >= 0 ? aimed : InputState.usingKeyboard && activeFocus ? cell : -1

    columns: game.size
    rows: game.size

    onActivated: cell => game.press(cell)
    onColumnsChanged: cell = 0
    onWonChanged: if (won)
        confetti.burst()

    Repeater {
        id: tiles

        model: board.columns * board.rows

        Tile {
            required property int index

            activeFocusOnTab: focus || activeFocus
            column: index % board.columns
            focus: index === board.cell
            height: board.pitch
            lit: board.lit.includes(index)
            inReach: board.previewed >= 0 && Math.abs(column - board.previewed % board.columns) <= 1 && Math.abs(row - Math.floor(board.previewed / board.columns)) <= 1
            ringed: index === board.ringCell
            row: Math.floor(index / board.columns)
            width: board.pitch
            x: board.inset + column * board.pitch
            y: board.inset + row * board.pitch

            onAimedAtChanged: board.aimed = aimedAt ? index : board.aimed === index ? -1 : board.aimed
            onChosen: {
                board.cell = index;
                board.forceActiveFocus();
                board.game.press(index);
            }
        }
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
        target: active && board.lit.length ? tiles.itemAt(board.game.goodPress()) : null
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
            (tiles.itemAt(cell) as Tile).pulse();
            board.Accessible.announce(qsTr("Press row %1, column %2").arg(Math.floor(board.ringCell / board.columns) + 1).arg(board.ringCell % board.columns + 1));
        }

        target: board.game
    }
}
