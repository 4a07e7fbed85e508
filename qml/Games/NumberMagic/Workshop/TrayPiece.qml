import QtQuick
import Games.NumberMagic
import Ratna.NumberMagic
import Ui

// A tile in the tray. It is laid by a tap, a key, or a drag to anywhere on the chain's board.
Draggable {
    id: piece

    required property TrayTile tile
    required property Item board

    signal chosen

    Accessible.name: face.name
    activeFocusOnTab: true
    z: dragging ? 1 : 0

    Keys.onEnterPressed: chosen()
    Keys.onReturnPressed: chosen()
    Keys.onSpacePressed: chosen()
    onDropped: spot => {
        if (board.contains(board.mapFromItem(parent, spot)))
            chosen();
    }
    onTapped: chosen()

    TileFace {
        id: face

        height: piece.height
        opacity: piece.enabled ? 1 : 0.18
        operand: piece.tile.operand
        operation: piece.tile.operation
        scale: piece.held ? 1.1 : 1
        width: piece.width
        x: piece.dragging ? piece.travel.x : 0
        y: piece.dragging ? piece.travel.y : 0
    }

    FocusRing {
        around: piece
        innerRadius: face.radius
    }
}
