import QtQuick
import GameKit
import Games.GemFlip

// Shows a kind of tile at the first meeting. It never asks the solver, and so is no hint.
Demonstration {
    id: lesson

    required property TileGrid grid
    required property list<int> kinds
    readonly property int cell: grid.tiles.findIndex(tile => kinds.includes(tile.kind))
    readonly property Connections connections: Connections {
        // Nobody need try a hole or a lock to have seen it.
        function onPressed(cell: int, kind: int): void {
            if (lesson.kinds.includes(kind) || (lesson.active && !lesson.grid.tiles[lesson.cell].reach.length))
                lesson.performed();
        }

        function onRefused(kind: int): void {
            if (lesson.kinds.includes(kind))
                lesson.performed();
        }

        target: lesson.grid
    }

    relevant: cell >= 0
    target: active && relevant ? grid.tileAt(cell) : null
}
