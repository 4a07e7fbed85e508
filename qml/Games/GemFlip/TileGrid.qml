pragma ComponentBehavior: Bound

import QtQuick
import Games.GemFlip
import Ratna.GemFlip
import Ui

// A board's tiles, to play or to make. It knows no game, and only says which tile was pressed.
GridCursor {
    id: grid

    required property BoardFace face
    required property list<int> lit
    property int ringCell: -1
    property bool previews: true
    readonly property list<TileFace> tiles: face.tiles
    // A tray's rim needs room on both sides.
    readonly property int pitch: Math.floor(width / (columns + (gaps.length ? 0.15 : 0)))
    readonly property int inset: (width - pitch * columns) / 2

    // The tile that is held or under the pointer, or -1. The tiles that it would flip are marked.
    property int aimed: -1
    readonly property int previewed: !previews ? -1 : aimed >= 0 ? aimed : InputState.usingKeyboard && activeFocus ? cell : -1
    readonly property list<int> reach: tiles[previewed]?.reach ?? []

    signal pressed(cell: int, kind: int)
    // A hole or a locked tile was tried.
    signal refused(kind: int)

    function tileAt(place: int): Tile {
        return place < repeater.count ? repeater.itemAt(place) as Tile : null;
    }

    columns: face.size
    gaps: tiles.map((tile, place) => tile.kind === TileKind.HOLE ? place : -1).filter(place => place >= 0)
    rows: columns

    onActivated: cell => {
        if (tiles[cell].reach.length) {
            pressed(cell, tiles[cell].kind);
        } else {
            tileAt(cell).shake();
            refused(tiles[cell].kind);
        }
    }
    onFaceChanged: {
        if (cell >= face.size ** 2 || face.tiles[cell].kind === TileKind.HOLE)
            cell = face.tiles.findIndex(tile => tile.kind !== TileKind.HOLE);
    }

    // A tray in the board's own shape, which makes its holes plain.
    Drawing {
        function slabs(colour: string, rim: real): string {
            return grid.tiles.map((tile, cell) => tile.kind === TileKind.HOLE ? "" : `<rect x="${0.5 + cell % grid.columns}" y="${0.5 + Math.floor(cell / grid.columns)}" width="1" height="1" fill="${colour}" stroke="${colour}" stroke-width="${2 * rim}" stroke-linejoin="round"/>`).join("");
        }

        anchors.centerIn: parent
        canvas: Qt.size(grid.columns + 1, grid.columns + 1)
        elements: visible ? slabs("#7f8ee6", 0.075) + slabs("#303a8c", 0.05) : ""
        height: width
        visible: grid.gaps.length > 0
        width: grid.pitch * (grid.columns + 1)
    }

    Repeater {
        id: repeater

        model: grid.columns * grid.rows

        Tile {
            required property int index

            activeFocusOnTab: focus || activeFocus
            colour: grid.tiles[index]?.colour ?? ""
            column: index % grid.columns
            focus: index === grid.cell
            height: grid.pitch
            inReach: grid.reach.includes(index)
            kind: grid.tiles[index]?.kind ?? TileKind.PLAIN
            lit: grid.lit.includes(index)
            ringed: index === grid.ringCell
            row: Math.floor(index / grid.columns)
            width: grid.pitch
            x: grid.inset + column * grid.pitch
            y: grid.inset + row * grid.pitch

            onAimedAtChanged: grid.aimed = aimedAt ? index : grid.aimed === index ? -1 : grid.aimed
            onChosen: {
                if (kind !== TileKind.HOLE)
                    grid.cell = index;
                grid.forceActiveFocus();
                grid.activated(index);
            }
        }
    }
}
