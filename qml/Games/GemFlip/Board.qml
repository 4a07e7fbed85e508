pragma ComponentBehavior: Bound

import QtQuick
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
            ringed: index === board.ringCell
            row: Math.floor(index / board.columns)
            width: board.pitch
            x: board.inset + column * board.pitch
            y: board.inset + row * board.pitch

            onChosen: {
                board.cell = index;
                board.forceActiveFocus();
                board.game.press(index);
            }
        }
    }

    Confetti {
        id: confetti

        anchors.centerIn: parent
        reach: board.width * 0.8
        z: 3
    }

    Connections {
        function onFlipped(): void {
            board.Accessible.announce(qsTr("%n still lit", "", board.lit.length));
        }

        function onHinted(cell: int): void {
            (tiles.itemAt(cell) as Tile).pulse();
            board.Accessible.announce(qsTr("Press row %1, column %2").arg(Math.floor(board.ringCell / board.columns) + 1).arg(board.ringCell % board.columns + 1));
        }

        target: board.game
    }
}
